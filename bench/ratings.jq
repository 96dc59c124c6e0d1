# Fits Elo ratings to the summaries of many two-engine matches at once, with medium at 1,000.
# It is the Bradley-Terry model, with a draw as half a win, fitted by Zermelo's iteration.
map({games, first: .engines[0].name, second: .engines[1].name,
     points: (.engines[0] | .wins + .draws / 2)}) as $matches
| ($matches + ($matches | map({games, first: .second, second: .first, points: (.games - .points)}))
   | group_by(.first)) as $records
| reduce range(5000) as $_ ($records | map({(.[0].first): 1}) | add;
    . as $strength
    | $records
    | map({(.[0].first): ((map(.points) | add)
                          / (map(.games / ($strength[.first] + $strength[.second])) | add))})
    | add)
| .medium as $medium
| ($matches[] | "\(.first) scores \(100 * .points / .games | round)% against \(.second)"),
  (to_entries | sort_by(.value)[] | "\(.key): \(1000 + 400 * (.value / $medium | log10) | round)")
