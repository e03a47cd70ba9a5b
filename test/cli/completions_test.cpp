#include "life/cli/grammar.hpp"
#include "life/core/text.hpp"
#include "life/rule/parser.hpp"
#include "test/support/player.hpp"
#include "test/support/process.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

/// An interactive bash that has read the script.
struct CompletingBash {
    CompletingBash()
    {
        bash.enter("source completions; echo $((6 * 7))");
        BOOST_TEST_REQUIRE(bash.sees("42"));
    }

    /// Types on a clear screen, and waits for the line that Tab makes of it.
    bool completes(const std::string& typed, const std::string& whole)
    {
        bash.type("\025\f" + typed + "\t<");
        return bash.sees("life " + whole + "<");
    }

    PtyPlayer bash{{.arguments = {"--norc", "--noprofile"},
                    .environment = {{"INPUTRC", "/dev/null"}},
                    .files = {{"completions", run_life({"--completions", "bash"}).out},
                              {"my gun.rle", ""},
                              {"shot.GIF", ""},
                              {"shot.txt", ""}},
                    .program = "bash"}};
};

} // namespace

BOOST_AUTO_TEST_SUITE(shell_completions)

BOOST_FIXTURE_TEST_CASE(tab_in_bash_completes_each_kind_of_word, CompletingBash)
{
    const std::pair<std::string, std::string> cases[] = {
        {"ident", "identify "},
        {"gosper-g", "gosper-glider-gun "},
        {"--plai", "--plain "},
        {"run -g 5 aco", "run -g 5 acorn "},
        {"run my", "run my\\ gun.rle "},
        {"run acorn --gen", "run acorn --generations "},
        {"run --rule bri", "run --rule brians-brain "},
        {"run --rule=B3/S23:T9,9 --engine=ha", "run --rule=B3/S23:T9,9 --engine=hash "},
        {"render --theme pho", "render --theme phosphor "},
        {"render -o shot", "render -o shot.GIF "},
        {"merge a.json shot.t", "merge a.json shot.txt "},
        {"library --n", "library --names "},
        // These have nothing to offer.
        {"run --sou", "run --sou"},
        {"search aco", "search aco"},
        {"run acorn aco", "run acorn aco"}};
    for (const auto& [typed, whole] : cases) {
        BOOST_TEST(completes("life " + typed, whole));
    }
}

BOOST_AUTO_TEST_CASE(every_suggested_word_is_accepted_and_needs_no_quotes)
{
    Invocation call;
    const std::vector<SubcommandSyntax> grammar = command_line_grammar(call);
    for (const SubcommandSyntax& subcommand : grammar) {
        for (const Parameter& parameter : subcommand.parameters) {
            if (parameter.suggestions.words) {
                for (const std::string& word : parameter.suggestions.words()) {
                    BOOST_TEST(lower_case(word).find_first_not_of(
                                   "abcdefghijklmnopqrstuvwxyz0123456789-_+") == std::string::npos,
                               word);
                    BOOST_CHECK_NO_THROW(parameter.read(word));
                    BOOST_CHECK_NO_THROW(parse_rule(call.rule.value_or("Life")));
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(each_script_has_every_name_that_the_library_lists)
{
    const std::string names = run_life({"library", "--names"}).out;
    BOOST_TEST(split(names, '\n').size() > 100);
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        const std::string script = run_life({"--completions", shell}).out;
        for (const std::string_view name : split(names, '\n')) {
            BOOST_TEST(script.find(name) != std::string::npos, shell << " lacks " << name);
        }
    }
    BOOST_TEST(run_life({"--completions", "csh"}).status == 2);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
