#include "life/format/library/library.hpp"

#include "life/core/error.hpp"
#include "life/format/library/builtin.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <filesystem>
#include <set>

namespace life {
namespace {

/// Works in an empty folder, which is also the home folder and holds the one library folder.
class LibraryHome : public Scratch {
public:
    LibraryHome()
    {
        std::filesystem::current_path(folder());
        set("HOME", folder());
        set("LIFE_PATH", path("missing") + "::~/mine/");
    }

    ~LibraryHome()
    {
        std::error_code ignored;
        std::filesystem::current_path(old_folder_, ignored);
        for (const auto& [name, value] : old_variables_) {
            value ? setenv(name, value->c_str(), 1) : unsetenv(name);
        }
    }

    /// "kind: title" for each installed pattern in this home.
    std::vector<std::string> listed() const
    {
        std::vector<std::string> lines;
        for (const LibraryEntry& entry : installed_patterns()) {
            if (entry.key.starts_with(folder())) {
                lines.push_back(entry.kind + ": " + entry.title);
            }
        }
        return lines;
    }

private:
    void set(const char* name, const std::string& value)
    {
        const char* old = std::getenv(name);
        old_variables_.emplace_back(name, old ? std::optional<std::string>(old) : std::nullopt);
        setenv(name, value.c_str(), 1);
    }

    std::filesystem::path old_folder_ = std::filesystem::current_path();
    std::vector<std::pair<const char*, std::optional<std::string>>> old_variables_;
};

void check_open_fails(const std::string& name, const std::string& words)
{
    std::string message = "no error";
    try {
        open_pattern(name);
    } catch (const Error& error) {
        message = error.describe();
    }
    BOOST_TEST(message.find(words) != std::string::npos, name << " gave: " << message);
}

Count opened_population(const std::string& name) { return open_pattern(name).world.population(); }

std::string best_library_match(std::string_view query)
{
    const auto found = search_library(builtin_patterns(), query);
    return found.empty() ? "nothing" : found.front().key;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(library, LibraryHome)

BOOST_AUTO_TEST_CASE(every_built_in_pattern_is_described_and_opens_centred_by_each_of_its_names)
{
    BOOST_TEST(builtin_patterns().size() >= 70U);
    for (const LibraryEntry& entry : builtin_patterns()) {
        BOOST_TEST_INFO_SCOPE(entry.key);
        const PatternFile file = open_pattern(entry.key);
        const Rect box = file.world.bounds().value();
        BOOST_TEST(box == Rect::centred(Coord(box.width()), Coord(box.height())));
        BOOST_TEST(file.warnings.empty());
        BOOST_TEST(file.notes.name == entry.title);
        BOOST_TEST(file.notes.comments == std::vector{entry.summary});
        BOOST_TEST(entry.summary.ends_with('.'));
        BOOST_TEST((file.world.rule == Rule{}) == (entry.kind != "other rule"));
        BOOST_TEST(open_pattern(entry.title).notes.name == entry.title);
        for (const std::string& alias : entry.aliases) {
            BOOST_TEST(open_pattern(alias).notes.name == entry.title);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_list_starts_with_the_glider_and_keeps_each_kind_together)
{
    std::string kinds;
    std::string last;
    for (const LibraryEntry& entry : builtin_patterns()) {
        kinds += std::exchange(last, entry.kind) == entry.kind ? "" : entry.kind + ',';
    }
    BOOST_TEST(kinds == "spaceship,gun,oscillator,methuselah,puffer,still "
                        "life,eater,reflector,conduit,other rule,");
    BOOST_TEST(builtin_patterns().front().key == "glider");
}

BOOST_AUTO_TEST_CASE(names_forgive_case_spaces_and_punctuation)
{
    for (const char* name :
         {"Gosper Glider Gun", "gosper_glider_gun", " GOSPERGLIDERGUN ", "gun"}) {
        BOOST_TEST(open_pattern(name).notes.name == "Gosper glider gun");
    }
    BOOST_TEST(open_pattern("Eater1").notes.name == "Eater 1");
}

BOOST_AUTO_TEST_CASE(a_built_in_pattern_takes_another_rule_and_fits_a_board_of_its_own_size)
{
    const Rule rule = parse_rule("B36/S23:T36,9");
    const World world = open_pattern("gun", {.rule = rule}).world;
    BOOST_TEST((world.rule == rule));
    BOOST_TEST(world.bounds().value() == rule.grid.area());
}

BOOST_AUTO_TEST_CASE(an_unknown_name_gets_suggestions)
{
    check_open_fails("acron", "did you mean acorn");
    check_open_fails("lightweight", "lightweight-spaceship");
    check_open_fails("qqqqqq", "no file or pattern is named 'qqqqqq'; 'library' lists");
    check_open_fails("", "no file or pattern is named ''");
}

BOOST_AUTO_TEST_CASE(a_file_wins_over_a_name_but_a_folder_does_not)
{
    write("glider", "x = 2, y = 1\n2o!");
    write("acorn/notes", "");
    BOOST_TEST(opened_population("glider") == Count(2));
    BOOST_TEST(opened_population("acorn") == Count(7));
}

BOOST_AUTO_TEST_CASE(a_bad_path_gets_its_reason)
{
    write("things/notes", "");
    check_open_fails("glider.rle", "No such file or directory");
    check_open_fails("things/notes/glider", "Not a directory");
    check_open_fails("things", "'things' is a folder");
    check_open_fails(write("bad.rle", "x = 1, y = 1\n3?!"), "bad.rle");
}

BOOST_AUTO_TEST_CASE(home_paths_apgcodes_and_rle_text_open)
{
    write("deep/pair.rle", "x = 2, y = 1\n2o!");
    BOOST_TEST(opened_population("~/deep/pair.rle") == Count(2));
    BOOST_TEST(opened_population("xs6_696") == Count(6));
    BOOST_TEST(opened_population("bo$2bo$3o!") == Count(5));
    BOOST_TEST(open_pattern("x = 3, y = 1, rule = B2/S\n3o!\n").world.rule.name() == "B2/S");
}

BOOST_AUTO_TEST_CASE(a_file_in_a_library_folder_opens_by_name)
{
    write("mine/ships/My Pair.rle", "x = 2, y = 1\n2o!");
    write("mine/My Pair.cells", "OOO\n");
    BOOST_TEST(opened_population("My Pair.rle") == Count(2));
    BOOST_TEST(opened_population("my-pair") == Count(3));
}

BOOST_AUTO_TEST_CASE(library_folders_are_listed_once_despite_loops_and_unreadable_parts)
{
    for (const char* name : {"b.RLE", "a.mc.gz", "notes.txt", ".hidden.rle", "sub/c\x1b.cells"}) {
        write(std::string("mine/") + name, "");
    }
    std::filesystem::create_symlink("..", path("mine/sub/up"));
    std::filesystem::create_symlink("self.rle", path("mine/self.rle"));
    std::filesystem::create_directory(path("mine/locked"));
    std::filesystem::permissions(path("mine/locked"), std::filesystem::perms::none);
    const std::vector<std::string> lines = listed();
    std::filesystem::permissions(path("mine/locked"), std::filesystem::perms::owner_all);

    BOOST_TEST_REQUIRE(lines.size() == 3U);
    BOOST_TEST(lines[0] == "mine: a");
    BOOST_TEST(lines[1] == "mine: b");
    BOOST_TEST(lines[2].starts_with("mine/sub: c"));
    BOOST_TEST(lines[2].find('\x1b') == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_pattern_in_two_formats_is_listed_once)
{
    for (const char* name :
         {"quux.cells", "quux.rle", "quux.mc.gz", "quux.old.rle", "quux2.cells", "sub/quux.lif"}) {
        write(std::string("mine/") + name, "");
    }
    std::set<std::string> keys;
    for (const LibraryEntry& entry : library_matches("quux")) {
        keys.insert(entry.key);
    }
    BOOST_TEST((keys == std::set{path("mine/quux.rle"), path("mine/quux.old.rle"),
                                 path("mine/quux2.cells"), path("mine/sub/quux.lif")}));
}

BOOST_AUTO_TEST_CASE(search_puts_names_before_kinds_and_descriptions)
{
    BOOST_TEST(best_library_match("glider") == "glider");
    BOOST_TEST(best_library_match("Glider Gun") == "gosper-glider-gun");
    BOOST_TEST(best_library_match("gun simk") == "simkin-glider-gun");
    BOOST_TEST(best_library_match("lwss") == "lightweight-spaceship");
    BOOST_TEST(best_library_match("still lifes") == "block");
    BOOST_TEST(best_library_match("chess") == "sir-robin");
    BOOST_TEST(best_library_match("glider qqq") == "nothing");
}

BOOST_AUTO_TEST_CASE(an_empty_search_keeps_every_entry_in_order)
{
    const auto all = builtin_patterns();
    for (const char* query : {"", "  "}) {
        BOOST_TEST(std::ranges::equal(search_library(all, query), all, {}, &LibraryEntry::key,
                                      &LibraryEntry::key));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
