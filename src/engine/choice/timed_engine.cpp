#include "life/engine/choice/timed_engine.hpp"

#include "life/engine/pattern_size.hpp"

namespace life {

namespace {

// The cap keeps sums of generations finite. A longer run is as good as endless.
double generations_as_double(const Count& count) { return std::min(count.to_double(), 1e100); }

} // namespace

TimedEngine::TimedEngine(const EngineType& type, const EngineOptions& options)
    : type_(&type), options_(options), remembered_limit_(options.memory_limit)
{
}

void TimedEngine::start()
{
    if (!engine_) {
        engine_ = type_->make(options_);
        remembering_ = dynamic_cast<RememberingEngine*>(engine_.get());
        limit_remembered(remembered_limit_);
    }
    if (unloaded_) {
        engine_->load(*unloaded_);
        unloaded_.reset();
    }
}

void TimedEngine::limit_remembered(std::size_t bytes)
{
    remembered_limit_ = bytes;
    if (remembering_ != nullptr) {
        remembering_->set_memory_limit(bytes);
    }
}

void TimedEngine::advance(const Count& generations, const Budget& budget)
{
    start();
    engine_->advance(generations, budget);
}

double TimedEngine::run(const Count& generations, double seconds, const Budget& budget)
{
    const Stopwatch whole;
    start();
    const Count from = engine_->generation();
    const Count step = next_step(generations);
    const auto time = std::chrono::duration<double>(seconds);
    const Stopwatch advancing;
    engine_->advance(step,
                     budget.within(std::chrono::duration_cast<Budget::Clock::duration>(time)));
    measure(generations_as_double(step), generations_as_double(engine_->generation() - from),
            advancing.seconds());
    return whole.seconds();
}

Count TimedEngine::next_step(const Count& generations) const
{
    return remembering_ != nullptr ? remembering_->next_step(generations) : generations;
}

std::optional<double> TimedEngine::rate() const
{
    std::optional<double> rate;
    if (recent_seconds_ > 0) {
        rate = recent_generations_ / recent_seconds_;
    }
    if (in_mid_step()) {
        const double at_most = unfinished_generations_ / unfinished_seconds_;
        rate = std::min(rate.value_or(at_most), at_most);
    }
    return rate;
}

void TimedEngine::forget_rate()
{
    recent_generations_ = 0;
    recent_seconds_ = 0;
    unfinished_seconds_ = 0;
}

double TimedEngine::blocks()
{
    return remembering_ != nullptr && !unloaded_ ? remembering_->occupied_blocks()
                                                 : size_of(snapshot().cells).blocks;
}

void TimedEngine::measure(double asked, double done, double seconds)
{
    unfinished_generations_ = asked;
    unfinished_seconds_ += seconds;
    if (done > 0) {
        constexpr double decay = 0.3;
        recent_generations_ = decay * recent_generations_ + done;
        recent_seconds_ = decay * recent_seconds_ + unfinished_seconds_;
        unfinished_seconds_ = 0;
    }
}

} // namespace life
