# Fits Elo ratings to all the games of a baghchal-match summary at once, with medium at 1,000.
# It is the Bradley-Terry model, with a draw as half a win, fitted by Zermelo's iteration.
def games: .wins + .draws + .losses;
def points: .wins + .draws / 2;

.engines as $engines
| ($engines | keys) as $all
| reduce range(5000) as $_ ($all | map(1);
    . as $strength
    | $all | map(. as $i
        | ($engines[$i] | points)
          / ($all | map(($engines[$i].against[.] | games) / ($strength[$i] + $strength[.])) | add)))
| . as $strength
| $strength[$engines | map(.name) | index("medium")] as $medium
| $all[] as $i
| "\($engines[$i].name): \(1000 + 400 * ($strength[$i] / $medium | log10) | round)"
  + ($engines[$i].against[$i + 1]
     | if . then ", \(100 * points / games | round)% against \($engines[$i + 1].name)" else "" end)
