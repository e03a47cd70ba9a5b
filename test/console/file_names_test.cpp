#include "life/console/listings.hpp"
#include "life/console/parsing/completion.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <filesystem>
#include <random>

namespace life {
namespace {

/// Made of all that means something to the parser, to a shell or to a terminal.
std::string awkward_name(std::mt19937& random)
{
    constexpr auto pieces = std::to_array<std::string_view>(
        {"a",      "4",      " ",      "\t",     "\"",      "'",      ";",      "#",      ",",
         "\\",     "~",      "-",      "!",      "*",       "$",      ":",      "(",      "=",
         "\u201c", "\u201d", "\u00d7", "\u2212", "\uff0c",  "\u00a0", "\u200b", "\ufeff", "\u00e9",
         "\u65e5", "\xe9",   "\x1b",   " 1,2",   "; clear", " rot90"});
    std::string name;
    for (auto count = 1 + random() % 6; count > 0; --count) {
        name += pieces[random() % pieces.size()];
    }
    return name + (random() % 4 == 0 ? "" : ".rle");
}

/// Works in an empty folder, so that a name needs no path before it.
struct InEmptyFolder : Transcript {
    InEmptyFolder() { std::filesystem::current_path(scratch.folder()); }
    ~InEmptyFolder() override { std::filesystem::current_path(before); }
    InEmptyFolder(const InEmptyFolder&) = delete;
    InEmptyFolder& operator=(const InEmptyFolder&) = delete;

    std::vector<std::string> files() const
    {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(scratch.folder())) {
            names.push_back(entry.path().filename());
        }
        return names;
    }

    Scratch scratch;
    std::filesystem::path before = std::filesystem::current_path();
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(file_names, InEmptyFolder)

BOOST_AUTO_TEST_CASE(any_name_works_picked_or_typed_in_either_quotes)
{
    std::mt19937 random(22);
    for (int round = 0; round < 400; ++round) {
        const std::string name = awkward_name(random);
        // As a shell does, life takes these two for standard input and the home folder.
        const std::string path = name == "-" || name == "~" ? "./" + name : name;
        std::vector<std::string> spellings{as_word(path)};
        for (const char quote : {'"', '\''}) {
            if (name.find(quote) == std::string::npos) {
                spellings.push_back(quote + path + quote);
            }
        }
        for (const std::string& typed : spellings) {
            BOOST_TEST_CONTEXT(printable(typed))
            {
                run("clear; 1,0,0 1,5,5 1,9,0; save " + typed + "; clear");
                BOOST_TEST_REQUIRE(files() == std::vector{name}, said);
                run("load " + typed + " # comment");
                BOOST_TEST(cells().population() == 3U, said);
                run("clear; place " + typed + " 0,0 rot90");
                BOOST_TEST(cells().population() == 3U, said);

                BOOST_TEST(says("clear; seek " + typed, "the board is empty"));
                const std::vector<FolderEntry> listed = openable_files("");
                BOOST_TEST_REQUIRE(listed.size() == 1U);
                own.run(load_command(listed.front().path));
                BOOST_TEST(cells().population() == 3U, said);
                BOOST_TEST(files() == std::vector{name});
                std::filesystem::remove(scratch.path(name));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_signs_in_a_bare_name_are_kept)
{
    run("random 4\u00d74 100; save 4\u00d74.rle");
    BOOST_TEST(files() == std::vector<std::string>{"4\u00d74.rle"});
    BOOST_TEST(cells().population() == 16U);
}

BOOST_AUTO_TEST_CASE(curly_quotes_from_a_web_page_still_quote)
{
    run("1,0,0; save \u201cmy; file.rle\u201d");
    BOOST_TEST(files() == std::vector<std::string>{"my; file.rle"});
}

BOOST_AUTO_TEST_CASE(apostrophes_in_text_are_not_quotes)
{
    for (const std::string text :
         {"Kok's galaxy", "'90s and Bob's", "the 'Snark' reflector", "'tis"}) {
        run("name " + text + "; 1,0,0");
        BOOST_TEST(game.notes().name == text);
    }
}

BOOST_AUTO_TEST_CASE(completion_quotes_a_name_so_that_it_opens)
{
    scratch.write("zq \"it's\".rle", "3o!");
    for (const std::string begun : {"load zq", "load \"zq ", "load 'zq ", "tab new zq"}) {
        run("clear; " + complete(begun).line);
        BOOST_TEST(cells().population() == 3U, said);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
