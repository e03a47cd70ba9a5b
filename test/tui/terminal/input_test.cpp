#include "life/tui/input/bursts.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

using namespace std::chrono_literals;
using Events = std::vector<Event>;

/// A decoder with a clock of its own, used as the terminal uses it.
struct Keyboard {
    InputDecoder decoder{pattern_and_path_tests()};
    Instant now;

    /// The events that there are once the bytes have come and the pause after them has passed.
    Events after(std::string_view bytes, Lapse pause = 0ms)
    {
        decoder.feed(bytes, now);
        now += pause;
        decoder.expire(now);
        return decoder.take_events();
    }

    Events after_pieces(std::string_view bytes, std::size_t size, Lapse gap)
    {
        Events all;
        for (std::size_t start = 0; start < bytes.size(); start += size) {
            const Events some = after(bytes.substr(start, size), gap);
            all.insert(all.end(), some.begin(), some.end());
        }
        const Events rest = after("", 10s);
        all.insert(all.end(), rest.begin(), rest.end());
        return all;
    }
};

Events presses(std::u32string_view pressed)
{
    Events events;
    for (const Key each : pressed) {
        events.emplace_back(KeyPress{each});
    }
    return events;
}

Events one(Event event) { return {std::move(event)}; }

/// However the bytes are split.
bool decodes_as(std::string_view bytes, const Events& expected)
{
    for (std::size_t size = 1; size <= bytes.size(); ++size) {
        if (Keyboard().after_pieces(bytes, size, 10ms) != expected) {
            return false;
        }
    }
    return true;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(input_decoder, Keyboard)

BOOST_AUTO_TEST_CASE(every_common_spelling_of_a_key_is_read_wherever_it_is_split)
{
    const std::vector<std::pair<Key, std::vector<std::string>>> spellings{
        {key::up, {"[A", "OA"}},
        {key::control_up, {"[1;5A", "Oa"}},
        {key::down, {"[B", "OB"}},
        {key::right, {"[C", "OC"}},
        {key::left, {"[D", "OD"}},
        {key::control_left, {"[1;5D", "[1;3D"}},
        {key::shift_up, {"[1;2A", "[a", "O2A", "[1;6A"}},
        {key::shift_left, {"[1;2D", "[d"}},
        {key::home, {"[H", "OH", "[1~", "[7~", "[7$"}},
        {key::end, {"[F", "OF", "[4~", "[8~", "[8^"}},
        {key::page_up, {"[5~", "[5;2~"}},
        {key::page_down, {"[6~"}},
        {key::del, {"[3~"}},
        {key::back_tab, {"[Z", "\t"}},
        {key::enter, {"OM"}},
        {U'7', {"Ow"}},
        {key::f1, {"OP", "[11~", "[[A", "[1;2P"}},
        {key::f2, {"OQ", "[12~"}},
        {key::f3, {"OR", "[13~"}},
        {key::f4, {"OS", "[14~", "[[D"}},
        {key::f5, {"[15~", "[[E"}},
        {key::f6, {"[17~"}},
        {key::f7, {"[18~"}},
        {key::f8, {"[19~"}},
        {key::f9, {"[20~"}},
        {key::f10, {"[21~"}},
        {key::f11, {"[23~"}},
        {key::f12, {"[24~", "[24$"}},
    };
    for (const auto& [meant, bodies] : spellings) {
        for (const std::string& body : bodies) {
            BOOST_TEST(decodes_as("\033" + body, one(KeyPress{meant})), "ESC " << body);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_single_key_does_not_wait)
{
    BOOST_CHECK(after("a") == presses(U"a"));
    BOOST_CHECK(after("\r") == presses(U"\r"));
    BOOST_CHECK(after("\021") == one(KeyPress{control('Q')}));
    BOOST_CHECK(!decoder.deadline());
}

BOOST_AUTO_TEST_CASE(both_backspace_codes_are_backspace)
{
    BOOST_TEST(decodes_as("\177\b", presses(U"\177\177")));
}

BOOST_AUTO_TEST_CASE(cr_lf_and_crlf_are_one_enter_each)
{
    BOOST_TEST(decodes_as("1\r2\n3\r\n\r\n", presses(U"1\r2\r3\r\r")));
    decoder.feed("\r", now);
    BOOST_CHECK(after("\n\n") == presses(U"\r\r"));
    BOOST_TEST(decodes_as("\r\033[0n\n", presses(U"\r")));
    BOOST_TEST(decodes_as("\r\033[A\n", presses(std::u32string{key::enter, key::up, key::enter})));
}

BOOST_AUTO_TEST_CASE(utf8_is_decoded_and_bad_bytes_are_replaced)
{
    BOOST_TEST(decodes_as("é█🙂", presses(U"é█🙂")));
    BOOST_TEST(decodes_as("\xe9!\x9b", presses(U"\ufffd!\ufffd")));
}

BOOST_AUTO_TEST_CASE(answers_about_the_terminal_are_reports_however_they_are_split)
{
    const std::vector<std::string> reports{"_Gi=31;OK", "P>|kitty(0.26.5)", "[6;20;10t",
                                           "[?64;1;2;4;6;9;15;16;17;18;21;22;28c"};
    const std::string bytes = "\033" + reports[0] + "\033\\\033" + reports[1] + "\033\\\033" +
                              reports[2] + "\033" + reports[3];
    for (std::size_t size = 1; size <= bytes.size(); ++size) {
        BOOST_CHECK(after_pieces(bytes, size, 10ms).empty());
        std::vector<std::string> heard = decoder.take_reports();
        std::erase(heard, "[?\\"); // The ends of the strings.
        BOOST_TEST(heard == reports);
    }
}

BOOST_AUTO_TEST_CASE(escape_waits_briefly_and_a_begun_sequence_longer)
{
    BOOST_TEST(after("\033", 40ms).empty());
    BOOST_CHECK(after("", 20ms) == presses(U"\033"));
    BOOST_TEST(after("\033[1;", 600ms).empty());
    BOOST_CHECK(after("2A") == one(KeyPress{key::shift_up}));
}

BOOST_AUTO_TEST_CASE(keys_typed_straight_after_escape_are_kept)
{
    BOOST_TEST(decodes_as("\033q", presses(U"\033q")));
    BOOST_TEST(decodes_as("\033\033\033]]", presses(U"\033\033\033]]")));
    BOOST_TEST(decodes_as("\033Pa", presses(U"\033Pa")));
    BOOST_TEST(decodes_as("\033[", presses(U"\033[")));
}

BOOST_AUTO_TEST_CASE(an_answer_held_up_after_its_escape_is_not_typed)
{
    after("\033", 300ms);
    BOOST_TEST(after("[0n", 10s).empty());
    BOOST_TEST(decoder.take_status_answers() == 1);
}

BOOST_AUTO_TEST_CASE(unknown_sequences_are_swallowed_whole)
{
    const std::vector<std::string> unknown{"[?1;2c",
                                           "[12;40R",
                                           "[I",
                                           "[?2026;2$y",
                                           "[99999999999999999999~",
                                           "[<0;0;0M",
                                           "[<66;1;1M",
                                           "]11;rgb:0/0/0\a",
                                           "P>|xterm\033\\",
                                           "[" + std::string(100, '1') + "A"};
    for (const std::string& body : unknown) {
        BOOST_TEST(decodes_as("\033" + body + "x", presses(U"x")), "ESC " << body);
    }
}

BOOST_AUTO_TEST_CASE(a_control_key_breaks_out_of_a_sequence)
{
    BOOST_TEST(decodes_as("\033[12\021", one(KeyPress{control('Q')})));
    BOOST_TEST(decodes_as("\033]52;c\021", one(KeyPress{control('Q')})));
}

BOOST_AUTO_TEST_CASE(mouse_reports_are_read_in_both_encodings)
{
    using enum Mouse::Action;
    using enum Mouse::Button;
    BOOST_TEST(decodes_as("\033[<0;300;7M", one(Mouse{press, left, {299, 6}})));
    BOOST_TEST(decodes_as("\033[<34;1;1M", one(Mouse{drag, right, {0, 0}})));
    BOOST_TEST(decodes_as("\033[<1;2;3m", one(Mouse{release, middle, {1, 2}})));
    BOOST_TEST(decodes_as("\033[<64;5;5M", one(Mouse{wheel_up, left, {4, 4}})));
    BOOST_TEST(decodes_as("\033[<81;5;5M", one(Mouse{wheel_down, left, {4, 4}})));
    BOOST_TEST(decodes_as("\033[M\"\xff!\033[M#\xff!",
                          {Mouse{press, right, {222, 0}}, Mouse{release, right, {222, 0}}}));
}

BOOST_AUTO_TEST_CASE(a_paste_in_brackets_is_never_keys)
{
    BOOST_TEST(decodes_as("a\033[200~quit\r\n\021\033[A\033[20\r\033[201~b",
                          {KeyPress{U'a'}, Paste{"quit\n\021\033[A\033[20\n"}, KeyPress{U'b'}}));
}

BOOST_AUTO_TEST_CASE(answers_are_counted_even_inside_a_paste)
{
    BOOST_CHECK(after("\033[0n\033[200~ab\033[0ncd\033[201~") == one(Paste{"abcd"}));
    BOOST_TEST(decoder.take_status_answers() == 2);
    BOOST_TEST(decoder.take_status_answers() == 0);
}

BOOST_AUTO_TEST_CASE(a_paste_past_the_limit_is_cut_and_says_so)
{
    decoder = InputDecoder(pattern_and_path_tests(), 4);
    BOOST_CHECK(after("\033[200~123456789\033[201~") == one(Paste{"1234", true}));
    BOOST_CHECK(after("\033[200~1234\033[201~") == one(Paste{"1234"}));
}

BOOST_AUTO_TEST_CASE(a_paste_without_an_end_times_out_although_answers_keep_coming)
{
    BOOST_TEST(after("\033[200~abc", 1500ms).empty());
    BOOST_CHECK(after("\033[0n", 1500ms) == one(Paste{"abc", true}));
    BOOST_TEST(after("the rest\rquit\r\033[201~", 10s).empty());
    BOOST_CHECK(after("x") == presses(U"x"));
}

BOOST_AUTO_TEST_CASE(bursts_of_typing_are_typing)
{
    BOOST_TEST(decodes_as("1,0,0\r4,0,0\rSTART\r", presses(U"1,0,0\r4,0,0\rSTART\r")));
    BOOST_TEST(decodes_as("goto 0,0\rzoom out\r", presses(U"goto 0,0\rzoom out\r")));
    BOOST_TEST(decodes_as(".\r.\r", presses(U".\r.\r")));
    BOOST_TEST(decodes_as("bob$2bo$3o!\r", presses(U"bob$2bo$3o!\r")));
}

BOOST_AUTO_TEST_CASE(the_owner_decides_which_bursts_are_pastes_and_which_to_wait_for)
{
    decoder = InputDecoder({[](std::string_view text) { return text.starts_with('<'); },
                            [](std::string_view text) { return text.ends_with('>'); }});
    BOOST_CHECK(after("x = 3, y = 1\r3o!", 15ms) == presses(U"x = 3, y = 1\r3o!"));
    BOOST_TEST(after("<the start", 150ms).empty());
    BOOST_CHECK(after(", the end>", 200ms) == one(Paste{"<the start, the end>"}));
}

BOOST_AUTO_TEST_CASE(a_held_key_does_not_keep_a_burst_waiting)
{
    std::size_t seen = after("some typing", 5ms).size();
    for (int repeat = 0; repeat < 10; ++repeat) {
        seen += after("g", 5ms).size();
    }
    BOOST_TEST(seen == 21);
}

BOOST_AUTO_TEST_CASE(a_pattern_without_brackets_is_one_paste)
{
    BOOST_CHECK(after("x = 3, y = 3\rbob$2bo$3o!\r", 1s) ==
                one(Paste{"x = 3, y = 3\nbob$2bo$3o!\n"}));
    BOOST_TEST(after("#N Glider\r", 100ms).empty());
    BOOST_TEST(after("x = 3, y = 3\r", 100ms).empty());
    BOOST_CHECK(after("bob$2bo$3o!", 1s) == one(Paste{"#N Glider\nx = 3, y = 3\nbob$2bo$3o!"}));
}

BOOST_AUTO_TEST_CASE(so_is_a_megabyte_in_slow_pieces_with_answers_between)
{
    std::string sent = "x = 68, y = 15000\r";
    std::string meant = "x = 68, y = 15000\n";
    for (int row = 0; row < 15'000; ++row) {
        const std::string line = std::string(68, row % 2 == 0 ? 'o' : 'b') + "$";
        sent += line + (row % 100 == 0 ? "\r\033[0n" : "\r");
        meant += line + "\n";
    }
    BOOST_CHECK(after_pieces(sent + "!", 1021, 40ms) == one(Paste{meant + "!"}));
    BOOST_TEST(decoder.take_status_answers() == 150);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
