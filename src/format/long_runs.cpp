#include "life/format/long_runs.hpp"

#include "life/core/error.hpp"

namespace life {

void LongRuns::add(Point start, Coord length)
{
    const Pattern run = Pattern::filled(Rect::between(start, start + Point{length - 1, 0}));
    batches_.push_back({run, 1, run.footprint()});
    while (batches_.size() > 1 && batches_.back().runs == batches_[batches_.size() - 2].runs) {
        join_last_two();
    }
    std::size_t bytes = 0;
    for (const Batch& batch : batches_) {
        bytes += batch.bytes;
    }
    // Joining two batches also needs memory for the result and for lookup tables, so the batches
    // get a third of the limit.
    if (bytes > memory_limit_ / 3) {
        throw memory_error("the pattern", memory_limit_);
    }
}

Pattern LongRuns::build()
{
    while (batches_.size() > 1) {
        join_last_two();
    }
    return batches_.empty() ? Pattern{} : batches_.front().cells;
}

void LongRuns::join_last_two()
{
    budget_.check();
    const Batch last = std::move(batches_.back());
    batches_.pop_back();
    Batch& both = batches_.back();
    both.cells = both.cells | last.cells;
    both.runs += last.runs;
    both.bytes = both.cells.footprint();
}

} // namespace life
