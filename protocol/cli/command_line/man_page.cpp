#include "protocol/cli/command_line/manual.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace baghchal {
namespace {

constexpr const char* kLastSections = R"(.SH EXIT STATUS
0 when done, 1 when some input was refused or a check failed, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B BAGHCHAL_TABLES
The folder of the solved game, or none.
The default is baghchal/tables in $XDG_DATA_HOME or \(ti/.local/share
(on macOS, \(ti/Library/Application Support).
.TP
.B BAGHCHAL_CPU
portable, neon, avx2 or avx512, in place of the best that the processor has.
.SH SEE ALSO
.BR baghchal (1),
.BR baghchal\-match (1),
.BR baghchal\-train (1),
.BR baghchal\-web (1),
.BR baghchal\-xboard (1).
The whole manual is installed in share/doc/baghchal.)";

// Dashes and quotes stay plain, so that examples can be pasted into a shell.
std::string Roff(const std::string& text) {
  return "\\&" + absl::StrReplaceAll(text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}});
}

std::string Placeholder(const std::string& name, bool is_required) {
  const std::string text = "\\fI" + Roff(absl::AsciiStrToUpper(name)) + "\\fR";
  return is_required ? " " + text : " [" + text + "]";
}

std::string Synopsis(const std::string& path, const CommandHelp& command) {
  std::string text = "\\fB" + Roff(path) + "\\fR" + Placeholder("options", false);
  for (const FlagHelp& flag : command.flags) {
    if (flag.IsOperand()) text += Placeholder(flag.name, flag.is_required);
  }
  if (!command.commands.empty()) text += Placeholder("command", command.needs_command);
  return text + "\n";
}

std::string FlagList(const CommandHelp& command) {
  std::string text;
  for (const FlagHelp& flag : command.flags) {
    const std::string heading = flag.IsOperand()
                                    ? "\\fI" + Roff(absl::AsciiStrToUpper(flag.name))
                                    : "\\fB" + Roff(flag.name) + " \\fI" + Roff(flag.value);
    absl::StrAppend(&text, ".TP\n", heading, "\\fR\n", Roff(flag.help), "\n");
  }
  return text;
}

std::string Notes(const CommandHelp& command) {
  const std::vector<std::string> paragraphs =
      absl::StrSplit(command.notes, "\n\n", absl::SkipEmpty());
  std::string text;
  for (const std::string& paragraph : paragraphs) {
    text += ".PP\n";
    for (const std::string& line : std::vector<std::string>(absl::StrSplit(paragraph, '\n')))
      text += line.starts_with(' ') ? ".nf\n" + Roff(line) + "\n.fi\n" : Roff(line) + "\n";
  }
  return text;
}

std::string CommandSections(const std::string& path, const CommandHelp& parent) {
  std::string text;
  for (const CommandHelp& command : parent.commands) {
    const std::string name = path + " " + command.name;
    absl::StrAppend(&text, ".SS ", Synopsis(name, command), Roff(command.summary), ".\n",
                    FlagList(command), Notes(command), CommandSections(name, command));
  }
  return text;
}

}  // namespace

std::string ManPage(const CommandHelp& program, const std::string& version) {
  return absl::StrCat(".TH ", absl::AsciiStrToUpper(program.name), " 1 \"\" \"baghchal ", version,
                      "\"\n.SH NAME\n", program.name, " \\- ", Roff(program.summary),
                      "\n.SH SYNOPSIS\n", Synopsis(program.name, program), ".SH DESCRIPTION\n",
                      Roff(program.summary), "\n", Notes(program), ".SH OPTIONS\n",
                      FlagList(program), program.commands.empty() ? "" : ".SH COMMANDS\n",
                      CommandSections(program.name, program), kLastSections);
}

}  // namespace baghchal
