#include "life/analysis/search/search.hpp"

#include "life/analysis/search/field_runner.hpp"
#include "life/analysis/search/tally.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/system/thread_pool.hpp"

#include <deque>
#include <utility>

namespace life {
namespace {

/// A soup that settles sooner is no record, however short-lived the others are.
constexpr std::uint64_t shortest_notable_life = 500;

/// The generation at which a soup settles, or 0 if there is no telling. It is at most `bound`.
/// find_settling is far slower than running, so it first starts only just before the bound.
std::uint64_t lifespan_of(const World& soup, std::uint64_t bound, EngineOptions options)
{
    const auto engine = make_short_run_engine(soup, options);
    options.name = engine->name();
    for (std::uint64_t look_back = 400;; look_back *= 8) {
        const std::uint64_t start = bound - std::min(look_back, bound);
        engine->load(soup);
        engine->advance(start, {});
        const auto settling = find_settling(engine->snapshot(), UINT64_MAX, options);
        if (start == 0 || (settling && settling->generation > start)) {
            return settling ? settling->generation.saturated() : 0;
        }
    }
}

/// Hands out the soups that are still to do, a few at a time, to any thread.
class SoupQueue {
public:
    /// `done` is in order, and lies within `wanted`.
    SoupQueue(const SoupRange& wanted, std::span<const SoupRange> done) : total_(wanted.count)
    {
        std::uint64_t first = wanted.first;
        const auto add_up_to = [&](std::uint64_t end) {
            if (end > first) {
                waiting_.push_back({wanted.seed, first, end - first});
                left_ += end - first;
            }
        };
        for (const SoupRange& range : done) {
            add_up_to(range.first);
            first = range.first + range.count;
        }
        add_up_to(wanted.first + wanted.count);
    }

    std::uint64_t left() const { return left_; }
    double progress() const { return 1 - static_cast<double>(left_) / static_cast<double>(total_); }

    /// Towards the end it gives fewer, so that the threads finish together.
    std::optional<SoupRange> take(unsigned threads)
    {
        const std::lock_guard lock(lock_);
        if (waiting_.empty()) {
            return std::nullopt;
        }
        SoupRange& next = waiting_.front();
        const std::uint64_t wanted = std::clamp<std::uint64_t>(left_ / threads / 64, 1, 16);
        SoupRange taken{next.seed, next.first, std::min(wanted, next.count)};
        next.first += taken.count;
        next.count -= taken.count;
        left_ -= taken.count;
        if (next.count == 0) {
            waiting_.pop_front();
        }
        return taken;
    }

private:
    std::mutex lock_;
    std::deque<SoupRange> waiting_;
    std::uint64_t total_;
    std::atomic<std::uint64_t> left_ = 0;
};

/// Tries each soup in a soup field first, unless the options name an engine.
class SoupRunners {
public:
    SoupRunners(const SearchRequest& request, const EngineOptions& options, const Budget& budget)
        : general_(request.rule, options, budget)
    {
        if (options.name == automatic_engine && SoupField::can_run(request.rule, request.target)) {
            quick_.emplace(request.rule, request.target, budget);
        }
    }

    std::optional<SoupCensus> run(const Pattern& soup)
    {
        auto census = quick_ ? quick_->run(soup) : std::nullopt;
        return census ? std::move(census) : general_.run(soup);
    }

private:
    std::optional<FieldRunner> quick_;
    SoupRunner general_;
};

/// What some soups have given.
struct SoupFindings {
    SearchTally tally;
    /// For each soup that may be among the longest-lived, a generation by which it had settled.
    /// The exact one costs many times what the soup did, so it is found only for the best.
    std::vector<SoupRecord> settled_by;

    void add(const SoupId& soup, const std::optional<SoupCensus>& census)
    {
        tally.add_soups({soup.seed, soup.index, 1});
        if (!census) {
            tally.add_unsettled(soup);
            return;
        }
        for (const std::string* apgcode : census->apgcodes) {
            tally.add_objects(*apgcode, 1, soup);
        }
        if (census->settled_by) {
            tally.largest_ash.add(census->apgcodes.size(), soup);
        }
        if (census->settled_by >= shortest_notable_life) {
            settled_by.push_back({*census->settled_by, soup});
        }
    }
};

/// Each thread keeps its findings to itself, and hands them in a few times a second.
class ShardSearch {
public:
    explicit ShardSearch(const SearchRequest& request)
        : request_(request), options_(request.engine), soups_(request.soups_of_shard()),
          queue_(soups_, request.earlier ? request.earlier->ranges : std::vector<SoupRange>{})
    {
        if (request.earlier) {
            request.check_can_resume(*request.earlier);
            all_.tally.add(*request.earlier);
        }
    }

    SearchResult run(const Budget& budget)
    {
        ThreadPool pool(options_.threads);
        threads_ = pool.threads_for(queue_.left());
        options_.memory_limit /= threads_;
        options_.threads = 1;
        pool.run(threads_, [&](unsigned thread) {
            try {
                work(thread == 0 ? budget : budget.silent());
            } catch (...) {
                failed_ = true;
                throw;
            }
        });
        return result(pool);
    }

private:
    using Clock = Budget::Clock;

    void work(const Budget& budget)
    {
        SoupFindings findings;
        Clock::time_point due = Clock::now();
        try {
            SoupRunners runner(request_, options_, budget.silent());
            while (const auto batch = failed_ ? std::nullopt : queue_.take(threads_)) {
                for (SoupId soup{batch->seed, batch->first};
                     soup.index < batch->first + batch->count; ++soup.index) {
                    budget.check();
                    findings.add(soup, runner.run(soup_cells(soup, request_.symmetry)));
                    if (Clock::now() >= due && lock_.try_lock()) {
                        const std::lock_guard lock(lock_, std::adopt_lock);
                        hand_in(std::exchange(findings, {}));
                        report_if_due();
                        due = Clock::now() + request_.progress_interval / 4;
                    }
                }
                budget.report(queue_.progress());
            }
        } catch (const Cancelled&) {
            // Cancelling is no failure: the soups that are done make the result.
        }
        const std::lock_guard lock(lock_);
        hand_in(findings);
    }

    void hand_in(const SoupFindings& findings)
    {
        all_.tally.add(findings.tally);
        for (const SoupRecord& bound : findings.settled_by) {
            if (bound.value >= all_.tally.longest_lived.least_value()) {
                all_.settled_by.push_back(bound);
            }
        }
    }

    void report_if_due()
    {
        const Clock::time_point start = Clock::now();
        if (start < report_due_) {
            return;
        }
        ThreadPool this_thread(1);
        const SearchResult so_far = result(this_thread);
        if (request_.on_progress) {
            request_.on_progress(so_far);
        }
        // Space the reports so that they take about a thirtieth of the time at most.
        const Clock::duration least = request_.progress_interval;
        report_due_ = Clock::now() + std::clamp(30 * (Clock::now() - start), least, 10 * least);
    }

    /// Finds exact lifespans, from the highest bound down, until no other soup could be a record.
    void measure_lifespans(ThreadPool& pool)
    {
        SoupRanking& ranking = all_.tally.longest_lived;
        std::vector<SoupRecord> bounds = std::exchange(all_.settled_by, {});
        std::ranges::sort(bounds, {}, &SoupRecord::value);
        std::mutex turn;
        pool.run(pool.threads_for(threads_), [&](unsigned /*thread*/) {
            std::unique_lock lock(turn);
            while (!bounds.empty() && bounds.back().value >= ranking.least_value()) {
                const auto [bound, soup] = bounds.back();
                bounds.pop_back();
                lock.unlock();
                const std::uint64_t life = lifespan_of(
                    {.rule = request_.rule, .cells = soup_cells(soup, request_.symmetry)}, bound,
                    options_);
                lock.lock();
                if (life >= shortest_notable_life) {
                    ranking.add(life, soup);
                }
            }
        });
    }

    SearchResult result(ThreadPool& pool)
    {
        measure_lifespans(pool);
        SearchResult result = all_.tally.result(request_.rule, request_.symmetry);
        result.interrupted = result.soups < soups_.count;
        return result;
    }

    const SearchRequest& request_;
    EngineOptions options_;
    SoupRange soups_;
    SoupQueue queue_;
    unsigned threads_ = 1;
    std::atomic<bool> failed_ = false;

    /// Guards the rest.
    std::mutex lock_;
    SoupFindings all_;
    Clock::time_point report_due_ = Clock::now() + request_.progress_interval;
};

} // namespace

SearchResult search_soups(const SearchRequest& request, const Budget& budget)
{
    return with_speeds(ShardSearch(request).run(budget));
}

} // namespace life
