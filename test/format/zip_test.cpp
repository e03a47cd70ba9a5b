#include "life/format/archive/zipped_pattern.hpp"
#include "life/format/library/library.hpp"
#include "life/system/files.hpp"
#include "test/support/refusals.hpp"

namespace life {
namespace {

/// Where a member's header gives its flags, its method and its inflated size.
constexpr std::size_t flags_field = 6;
constexpr std::size_t method_field = 8;
constexpr std::size_t size_field = 22;

/// Changes the first member's header, and its entry in the archive's list.
std::string with_listed(std::size_t field, std::string_view bytes)
{
    std::string zip = read_file("test/data/cases/with-rule.zip");
    zip.replace(field, bytes.size(), bytes);
    return zip.replace(zip.find("PK\x01\x02") + field + 2, bytes.size(), bytes);
}

std::string zip_refusal(std::string_view bytes)
{
    return refusal_from([&] { read_pattern(bytes, {.memory_limit = 64 << 20}); });
}

} // namespace

BOOST_AUTO_TEST_SUITE(zip_archives)

BOOST_AUTO_TEST_CASE(several_patterns_are_listed_and_each_opens_by_name)
{
    const std::string zip = "test/data/several.zip";
    BOOST_TEST(
        says(refusal_from([&] { open_pattern(zip); }),
             "holds 3 patterns; open " + zip + "/NAME, where NAME is one spark.rle, ships/"));
    BOOST_TEST(open_pattern(zip + "/ships/glider.rle").world.population() == Count(5));
    BOOST_TEST(open_pattern(zip + "/glider.rle").world.population() == Count(5));
    const PatternFile spark = open_pattern(zip + "/one spark.rle");
    BOOST_TEST(spark.world.rule.name() == "Sparks");
    BOOST_TEST(says(spark.warnings.at(0), "start.lua in the zip archive was not run"));
    BOOST_TEST(says(refusal_from([&] { open_pattern(zip + "/start.lua"); }), "never run"));
    BOOST_TEST(says(refusal_from([&] { open_pattern(zip + "/../version-1.game"); }), "holds no"));
}

BOOST_AUTO_TEST_CASE(a_member_past_the_limit_or_unlike_its_listing_is_refused)
{
    BOOST_TEST(says(zip_refusal(with_listed(size_field, "\xff\xff\xff\x7f")),
                    "inflates past the limit of 32M"));
    BOOST_TEST(
        says(zip_refusal(with_listed(size_field, "\x02")), "damaged zip archive: spark.rle"));
    BOOST_TEST(says(zip_refusal(with_listed(flags_field, "\x01")), "password"));
}

BOOST_AUTO_TEST_CASE(other_methods_are_read_or_refused_by_name_and_are_no_damage)
{
    for (const std::string name : {"café.rle", "lzma.rle"}) {
        BOOST_TEST(open_pattern("test/data/methods.zip/" + name).world.population() == Count(5));
    }
    const std::string refusal = zip_refusal(with_listed(method_field, "\x09"));
    BOOST_TEST(says(refusal, "a method that is not supported (deflation-64-bit)"));
    BOOST_TEST(!says(refusal, "damaged"));
}

BOOST_AUTO_TEST_CASE(names_that_differ_only_in_bad_bytes_open_different_members)
{
    const std::string zip = "test/data/latin1-names.zip/";
    BOOST_TEST(open_pattern(zip + "\ufffd.rle").world.population() == Count(3));
    BOOST_TEST(open_pattern(zip + "2-\ufffd.rle").world.population() == Count(4));
}

BOOST_AUTO_TEST_CASE(folders_and_hidden_files_with_bad_bytes_are_not_taken_for_patterns)
{
    BOOST_TEST(open_pattern("test/data/latin1-folders.zip").world.population() == Count(5));
}

BOOST_AUTO_TEST_CASE(damage_anywhere_is_refused_or_changes_nothing)
{
    const std::string zip = read_file("test/data/cases/with-rule.zip");
    const World whole = read_pattern(zip).world;
    for (std::size_t at = 4; at < zip.size(); ++at) {
        // An archive ends with a few bytes that are 0 here.
        BOOST_TEST((at + 5 >= zip.size() || says(zip_refusal(zip.substr(0, at)), "zip archive")),
                   at);
        std::string damaged = zip;
        damaged[at] = static_cast<char>(damaged[at] ^ 0x40);
        try {
            const World world = read_pattern(damaged).world;
            BOOST_TEST((world.rule == whole.rule && world.cells == whole.cells), at);
        } catch (const Error&) {
            continue;
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
