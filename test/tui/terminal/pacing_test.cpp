#include "life/tui/terminal/pacing/pacer.hpp"
#include "life/tui/terminal/pacing/quality_fallback.hpp"
#include "test/support/slow_link.hpp"

#include <algorithm>
#include <boost/test/unit_test.hpp>

namespace life {
namespace {

using namespace std::chrono_literals;

/// A pacer that always has rows to send, on a simulated link and clock.
struct BusyBoard {
    struct Traffic {
        double bytes_per_second = 0;
        /// The longest that a byte took to arrive, in seconds.
        double worst_lag = 0;
    };

    Pacer pacer;
    SlowLink down{32'000, 100ms};
    SlowLink up{1e9, 100ms};
    bool mute = false;
    /// tmux answers the marks, and only probes cross the link.
    bool in_tmux = false;
    int probes = 0;
    Instant now;

    void enter_tmux(double bytes_per_second, Lapse delay)
    {
        in_tmux = true;
        pacer = Pacer(true);
        down = SlowLink(bytes_per_second, delay);
        up.set_delay(delay);
    }

    Traffic run(Lapse time)
    {
        Traffic traffic;
        for (const Instant end = now + time; now < end; now += 2ms) {
            const std::string arrived = down.receive(now);
            up.send(std::string(mute ? 0 : std::ranges::count(arrived, 'n'), 'n'), now);
            for (std::size_t answers = up.receive(now).size(); answers > 0; --answers) {
                pacer.answered(now);
            }
            if (in_tmux && pacer.wants_probe(now)) {
                down.send("n", now);
                pacer.probe().sent(now);
                ++probes;
            }
            if (const std::size_t room = pacer.room(now); room > 0) {
                const std::size_t bytes = std::clamp<std::size_t>(room, 600, 4000);
                down.send(std::string(bytes - 1, '#') + (in_tmux ? '#' : 'n'), now);
                pacer.sent(bytes, now);
                if (in_tmux) {
                    pacer.answered(now);
                }
                traffic.bytes_per_second += static_cast<double>(bytes) / seconds_in(time);
            }
            traffic.worst_lag = std::max(traffic.worst_lag, seconds_in(down.lag(now)));
        }
        return traffic;
    }
};

/// Whether the link is tight after ten frames a second of this load.
bool monochrome_after(QualityFallback& fallback, Instant& now, Lapse time,
                      const QualityFallback::Load& load)
{
    for (const Instant end = now + time; now < end; now += 100ms) {
        fallback.observe(load, now);
    }
    return fallback.too_slow_for_colour();
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(pacing, BusyBoard)

BOOST_AUTO_TEST_CASE(a_slow_link_is_kept_busy_without_a_backlog)
{
    BOOST_TEST(run(3s).worst_lag < 0.5);
    const Traffic steady = run(60s);
    BOOST_TEST(steady.worst_lag < 0.4);
    BOOST_TEST(steady.bytes_per_second > 30'000);
    BOOST_TEST(pacer.capacity().value_or(0) == 32'000.0, boost::test_tools::tolerance(0.1));
    BOOST_CHECK(!pacer.cap());
}

BOOST_AUTO_TEST_CASE(a_fast_link_far_away_is_not_taken_for_a_slow_one)
{
    down.set_rate(1e8);
    run(4s);
    BOOST_TEST(run(1s).bytes_per_second > 1e6);
    BOOST_CHECK(!pacer.capacity());
}

BOOST_AUTO_TEST_CASE(the_window_follows_a_link_that_changes_its_rate)
{
    run(3s);
    down.set_rate(4000);
    run(10s);
    BOOST_TEST(run(5s).worst_lag < 0.8);
    down.set_rate(200'000);
    run(5s);
    BOOST_TEST(run(2s).bytes_per_second > 180'000);
}

BOOST_AUTO_TEST_CASE(a_longer_route_does_not_choke_the_link_for_good)
{
    run(3s);
    down.set_delay(500ms);
    run(40s);
    BOOST_TEST(run(5s).bytes_per_second > 20'000);
}

BOOST_AUTO_TEST_CASE(a_mute_terminal_gets_a_modest_rate_until_it_answers)
{
    mute = true;
    run(1s);
    BOOST_CHECK(!pacer.cap());
    BOOST_TEST(run(10s).bytes_per_second == 16384.0, boost::test_tools::tolerance(0.02));
    BOOST_CHECK(pacer.cap() == Pacer::mute_rate);
    BOOST_TEST(!pacer.expects_answers(now));

    mute = false;
    run(3s);
    BOOST_CHECK(!pacer.cap());
    const Traffic paced = run(5s);
    BOOST_TEST(paced.bytes_per_second > 30'000);
    BOOST_TEST(paced.worst_lag < 0.4);
}

BOOST_AUTO_TEST_CASE(a_terminal_that_falls_silent_still_gets_a_trickle)
{
    run(3s);
    mute = true;
    run(5s);
    BOOST_TEST(run(20s).bytes_per_second == 4096.0, boost::test_tools::tolerance(0.05));
}

BOOST_AUTO_TEST_CASE(a_cap_holds_on_a_fast_link)
{
    down = up = SlowLink(1e9, 0ms);
    pacer.set_bandwidth(50'000);
    run(1s);
    BOOST_TEST(run(5s).bytes_per_second == 50'000.0, boost::test_tools::tolerance(0.02));
    BOOST_CHECK(pacer.cap() == 50'000U);
}

BOOST_AUTO_TEST_CASE(a_hidden_link_starts_with_a_cap_that_can_be_lifted)
{
    down = up = SlowLink(1e9, 0ms);
    pacer = Pacer(true);
    BOOST_CHECK(pacer.cap() == LinkProbe::cautious_rate);
    run(1s);
    BOOST_TEST(run(5s).bytes_per_second == 20480.0, boost::test_tools::tolerance(0.02));

    pacer.set_bandwidth(0);
    BOOST_CHECK(!pacer.cap());
    BOOST_TEST(run(1s).bytes_per_second > 1e6);
}

BOOST_AUTO_TEST_CASE(behind_tmux_a_few_probes_keep_any_link_busy_and_prompt)
{
    for (const double rate : {7'000, 12'500, 32'000, 125'000, 600'000}) {
        BOOST_TEST_INFO_SCOPE(rate << " bytes a second");
        enter_tmux(rate, 100ms);
        BOOST_TEST(run(10s).worst_lag < (rate < 10'000 ? 1.8 : 0.9));
        probes = 0;
        const Traffic steady = run(60s);
        BOOST_TEST(steady.worst_lag < 0.7);
        BOOST_TEST(steady.bytes_per_second > 0.7 * rate);
        BOOST_TEST(probes <= 120);
        BOOST_CHECK(!pacer.cap());
    }
}

BOOST_AUTO_TEST_CASE(behind_tmux_a_fast_link_soon_has_no_limit)
{
    enter_tmux(1e9, 5ms);
    run(2s);
    BOOST_TEST(run(1s).bytes_per_second > 1.9e6); // All that the board has to send.
}

BOOST_AUTO_TEST_CASE(behind_tmux_the_rate_follows_a_link_that_changes)
{
    enter_tmux(100'000, 20ms);
    run(10s);
    down.set_rate(12'500);
    run(30s);
    BOOST_TEST(run(10s).worst_lag < 0.7);
    down.set_rate(100'000);
    down.set_delay(400ms);
    run(40s);
    BOOST_TEST(run(10s).bytes_per_second > 60'000);
}

BOOST_AUTO_TEST_CASE(behind_tmux_silence_brings_a_cap_until_answers_return)
{
    enter_tmux(1e6, 5ms);
    mute = true;
    run(3s);
    BOOST_CHECK(pacer.cap() == LinkProbe::cautious_rate);
    mute = false;
    run(10s);
    BOOST_CHECK(!pacer.cap());
    mute = true;
    run(4s);
    BOOST_CHECK(pacer.cap() == LinkProbe::stalled_rate);
    mute = false;
    run(12s);
    BOOST_TEST(run(5s).bytes_per_second > 500'000);
}

BOOST_AUTO_TEST_CASE(urgent_rows_pass_a_full_window_but_cannot_fill_the_link)
{
    run(3s);
    pacer.sent(pacer.room(now) + 4000, now);
    BOOST_TEST(pacer.room(now) == 0);
    BOOST_TEST(pacer.admits_urgent(now));
    pacer.sent_urgent(1000, now);
    BOOST_TEST(!pacer.admits_urgent(now + 60ms));
    BOOST_TEST(pacer.admits_urgent(now + 120ms));
}

BOOST_AUTO_TEST_CASE(the_delay_is_what_a_mark_takes_beyond_the_round_trip)
{
    pacer.sent(10, now);
    pacer.answered(now + 200ms);
    BOOST_CHECK(pacer.delay(now + 1s) == 0ms);
    pacer.sent(10, now + 1s);
    BOOST_CHECK(pacer.delay(now + 1150ms) == 0ms);
    BOOST_CHECK(pacer.delay(now + 1230ms) == 30ms);
}

BOOST_AUTO_TEST_CASE(colour_is_given_up_only_for_a_lasting_backlog_on_a_slow_link)
{
    QualityFallback fallback;
    BOOST_TEST(!monochrome_after(fallback, now, 5s, {5000, true, std::nullopt}));
    BOOST_TEST(!monochrome_after(fallback, now, 5s, {5000, true, 1e6}));
    BOOST_TEST(!monochrome_after(fallback, now, 5s, {50, true, 32'000}));
    BOOST_TEST(!monochrome_after(fallback, now, 500ms, {5000, true, 32'000}));
    BOOST_TEST(!monochrome_after(fallback, now, 5s, {5000, false, 32'000}));
    BOOST_TEST(monochrome_after(fallback, now, 1500ms, {5000, true, 32'000}));
}

BOOST_AUTO_TEST_CASE(colour_returns_for_an_emptier_picture_or_a_faster_link_only)
{
    QualityFallback fallback;
    BOOST_TEST(monochrome_after(fallback, now, 2s, {5000, true, 32'000}));
    BOOST_TEST(monochrome_after(fallback, now, 60s, {5000, false, 32'000}));
    BOOST_TEST(monochrome_after(fallback, now, 60s, {400, false, 32'000}));
    BOOST_TEST(!monochrome_after(fallback, now, 4s, {50, false, 32'000}));
    BOOST_TEST(monochrome_after(fallback, now, 2s, {5000, true, 32'000}));
    BOOST_TEST(!monochrome_after(fallback, now, 4s, {5000, false, 1e6}));
}

BOOST_AUTO_TEST_CASE(pictures_give_way_to_text_and_return_for_an_emptier_board_or_a_faster_link)
{
    QualityFallback fallback;
    const auto text_after = [&](Lapse time, const QualityFallback::Load& load) {
        monochrome_after(fallback, now, time, load);
        return fallback.too_slow_for_pictures();
    };
    BOOST_TEST(!text_after(5s, {0, true, 2e6, 400'000}));
    BOOST_TEST(!text_after(5s, {0, false, 32'000, 100'000}));
    BOOST_TEST(text_after(1100ms, {0, true, 32'000, 100'000}));
    BOOST_TEST(text_after(60s, {2000, false, 32'000}));
    BOOST_TEST(!text_after(4s, {20, false, 32'000}));
    BOOST_TEST(text_after(1100ms, {0, true, 32'000, 100'000}));
    BOOST_TEST(!text_after(4s, {2000, false, 2e6}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
