#include "life/core/work_scope.hpp"

#include <thread>
#include <utility>

namespace life {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): see WorkScope.
constinit thread_local WorkScope* innermost_scope = nullptr;

} // namespace

WorkScope::WorkScope(const Control* control, std::chrono::milliseconds grace)
    : control_(control), grace_(grace), outer_(std::exchange(innermost_scope, this))
{
}

WorkScope::~WorkScope()
{
    innermost_scope = nullptr;
    try {
        if (!garbage_.empty()) {
            std::thread([garbage = std::move(garbage_)] {}).detach();
        }
    } catch (const std::exception&) {
        garbage_.clear(); // There is no thread to spare.
    }
    innermost_scope = outer_;
}

WorkScope::Pause::Pause() : paused_(std::exchange(innermost_scope, nullptr)) {}

WorkScope::Pause::~Pause() { innermost_scope = paused_; }

bool WorkScope::active() { return innermost_scope != nullptr; }

const Control* WorkScope::control() { return active() ? innermost_scope->control_ : nullptr; }

bool WorkScope::cancelled()
{
    return control() != nullptr && control()->cancelled.load(std::memory_order_relaxed);
}

void WorkScope::check()
{
    if (!cancelled()) {
        return;
    }
    auto& grace_ends = innermost_scope->grace_ends_;
    const auto now = Budget::Clock::now();
    grace_ends = grace_ends.value_or(now + innermost_scope->grace_);
    if (now >= *grace_ends) {
        throw Cancelled();
    }
}

void WorkScope::free_later(std::shared_ptr<const void> garbage)
{
    if (active()) {
        innermost_scope->garbage_.push_back(std::move(garbage));
    }
}

} // namespace life
