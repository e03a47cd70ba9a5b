#include "life/system/memory_limit.hpp"

#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"
#include "life/system/machine.hpp"

#include <malloc.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>
#include <utility>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define LIFE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define LIFE_SANITIZED
#endif
#endif

namespace life {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
/// A thread claims memory from the guard this much at a time, so that most allocations skip it.
constexpr std::size_t claim_size = 128 << 10;
constexpr std::int64_t no_limit = INT64_MAX / 8;

constexpr std::int64_t bounded(std::size_t bytes)
{
    return static_cast<std::int64_t>(std::min<std::size_t>(bytes, no_limit));
}

std::int64_t free_in_heap()
{
#ifdef __GLIBC__
    return bounded(mallinfo2().fordblks);
#else
    return 0;
#endif
}

/// Compares the process's resident size with the limit. It asks the kernel for the size, so holes
/// in the heap count too. The sizes of allocations only decide when to ask again.
class MemoryGuard {
public:
    void set_limit(std::size_t bytes, std::optional<std::size_t> addresses)
    {
        address_limit_ = addresses ? bounded(*addresses) : address_limit_;
        limit_ = std::min(bounded(bytes), address_limit_);
        unmeasured_ = mebibyte;
    }

    /// Gives false if the allocation must be refused.
    bool admit(std::int64_t bytes)
    {
        if (unmeasured_.fetch_sub(bytes) >= bytes) {
            return true;
        }
        const std::int64_t ceiling = WorkScope::active() ? work_level() : last_level();
        if (measure(bytes) <= ceiling) {
            return true;
        }
        trim();
        // The margin keeps work that only just fits from trimming at every step.
        return measure(bytes) + mebibyte <= ceiling;
    }

    /// What a thread may still allocate after a refusal, to clean up or to shrink a cache. It falls
    /// to 0 as the process nears fixed levels, so repeated refusals cannot add up to more.
    std::size_t allowance_after_refusal()
    {
        const std::int64_t size = measure(0);
        const std::int64_t least = size < last_level() ? bounded(claim_size) : 0;
        return least + std::clamp<std::int64_t>(work_level() + limit_ / 64 - size, 0, limit_ / 64);
    }

    void count_freed(std::size_t bytes) { freed_since_trim_ += static_cast<std::int64_t>(bytes); }

    std::int64_t spare()
    {
        if (limit_ == no_limit) {
            return no_limit;
        }
        const std::int64_t room = cache_level() - measure(0);
        // A trim walks the whole heap, and a script may ask thousands of times a second.
        if (room > limit_ / 4 || freed_since_trim_ < limit_ / 32) {
            return room;
        }
        trim();
        return cache_level() - measure(0);
    }

    bool can_keep() { return unmeasured_ >= 0 || spare() + limit_ / 16 >= 0; }

    void trim()
    {
        freed_since_trim_ = 0;
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }

    std::size_t limit() const { return limit_; }

private:
    // The program and its libraries take about 8 MB.
    std::int64_t cache_level() const { return limit_ + 12 * mebibyte; }
    std::int64_t work_level() const { return limit_ + limit_ / 7 + 20 * mebibyte; }
    std::int64_t last_level() const { return limit_ + limit_ / 4 + 26 * mebibyte; }

    /// The resident size once `coming` more bytes are in use. Under ulimit -v it is raised as
    /// addresses run out, so that work is refused while some remain for drawing and autosaving.
    std::int64_t measure(std::int64_t coming)
    {
        const ProcessSize process = process_size();
        const std::int64_t addresses_for_work = address_limit_ - address_limit_ / 16 - 2 * mebibyte;
        std::int64_t by_addresses =
            work_level() - (addresses_for_work - bounded(process.addresses));
        if (by_addresses + coming > cache_level()) {
            by_addresses -= free_in_heap(); // This walks the heap, so only when it matters.
        }
        const std::int64_t size = std::max(bounded(process.resident), by_addresses) + coming;
        unmeasured_ = std::clamp<std::int64_t>((cache_level() - size) / 8, -1, 64 * mebibyte);
        return size;
    }

    std::int64_t limit_ = no_limit;
    std::int64_t address_limit_ = 2 * no_limit;
    /// What may be allocated before the next measurement.
    std::atomic<std::int64_t> unmeasured_ = no_limit;
    std::atomic<std::int64_t> freed_since_trim_ = 0;
};

// This state is process-wide because the limit is, and `new` takes no argument that could carry it.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
constinit MemoryGuard memory_guard;
/// What this thread has claimed from the guard, and not yet allocated.
constinit thread_local std::size_t claimed_ahead = 0;
/// The same for allocations that must not throw: small ones outside a WorkScope, and any during
/// unwinding. It is apart from `claimed_ahead`, so that work cannot spend it.
constinit thread_local std::size_t claimed_unrefusable = 0;
/// What this thread has freed, and not yet reported to the guard.
constinit thread_local std::size_t freed_unreported = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

[[gnu::noinline]] void claim_from_guard(std::size_t bytes)
{
    const bool refusable =
        (WorkScope::active() || bytes >= claim_size) && std::uncaught_exceptions() == 0;
    if (!refusable && bytes <= claimed_unrefusable) {
        claimed_unrefusable -= bytes;
    } else if (memory_guard.limit() == no_limit ||
               memory_guard.admit(bounded(bytes) + bounded(claim_size))) {
        claimed_ahead = claim_size;
    } else if (refusable) {
        claimed_ahead = memory_guard.allowance_after_refusal();
        throw MemoryLimitReached(memory_guard.limit());
    } else {
        claimed_unrefusable = claim_size;
    }
}

[[maybe_unused]] void free_block(void* block, std::size_t bytes)
{
    std::free(block);
    freed_unreported += bytes;
    if (freed_unreported >= claim_size) {
        memory_guard.count_freed(std::exchange(freed_unreported, 0));
    }
}

} // namespace

void limit_memory([[maybe_unused]] std::size_t bytes)
{
#ifndef LIFE_SANITIZED
    memory_guard.set_limit(bytes, address_space_limit());
#ifdef __GLIBC__
    if (address_space_limit()) {
        // Each thread would reserve 64 MB of addresses for a heap, and 8 MB for a stack.
        mallopt(M_ARENA_MAX, 1);
        pthread_attr_t threads;
        pthread_attr_init(&threads);
        pthread_attr_setstacksize(&threads, 2 * mebibyte);
        pthread_setattr_default_np(&threads);
        pthread_attr_destroy(&threads);
    }
    // Left to itself, each heap may hold on to 64 MB that has been freed.
    if (bytes < 2048 * mebibyte) {
        mallopt(M_MMAP_THRESHOLD, static_cast<int>(std::max<std::size_t>(bytes / 128, 256 << 10)));
        mallopt(M_TRIM_THRESHOLD, static_cast<int>(std::max<std::size_t>(bytes / 64, 512 << 10)));
    }
#endif
#endif
}

std::int64_t spare_memory() { return memory_guard.spare(); }

bool has_room_to_keep() { return memory_guard.can_keep(); }

void check_room_to_keep()
{
    if (!has_room_to_keep()) {
        throw MemoryLimitReached(memory_guard.limit());
    }
}

void claim_memory(std::size_t bytes)
{
    if (bytes <= claimed_ahead) {
        claimed_ahead -= bytes;
    } else {
        claim_from_guard(bytes);
    }
}

void release_free_memory() { memory_guard.trim(); }

} // namespace life

#ifndef LIFE_SANITIZED

// The standard array and nothrow operators call these. They are not inlined, or the compiler would
// warn that `free` is given a pointer from `new`.

[[gnu::noinline]] void* operator new(std::size_t bytes)
{
    life::claim_memory(bytes);
    void* block = std::malloc(std::max<std::size_t>(bytes, 1));
    return block != nullptr ? block : throw std::bad_alloc();
}

[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment)
{
    life::claim_memory(bytes);
    void* block = nullptr;
    const std::size_t boundary = std::max(static_cast<std::size_t>(alignment), sizeof block);
    return posix_memalign(&block, boundary, bytes) == 0 ? block : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept
{
    life::free_block(block, malloc_usable_size(block));
}
[[gnu::noinline]] void operator delete(void* block, std::size_t bytes) noexcept
{
    life::free_block(block, bytes);
}
[[gnu::noinline]] void operator delete(void* block, std::align_val_t) noexcept
{
    operator delete(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t bytes, std::align_val_t) noexcept
{
    life::free_block(block, bytes);
}

#endif
