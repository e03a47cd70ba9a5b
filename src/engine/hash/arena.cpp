#include "life/engine/hash/arena.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include <sys/mman.h>

namespace life::hashlife {

namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t largest_on_heap = std::size_t{256} << 10;

constexpr std::size_t whole_huge_pages(std::size_t bytes)
{
    return (bytes + huge_page - 1) / huge_page * huge_page;
}

} // namespace

Arena::~Arena()
{
    if (mapping_ != nullptr) {
        munmap(mapping_, capacity_ + huge_page);
    } else {
        std::free(data_);
    }
}

bool Arena::resize(std::size_t size)
{
    if (size > capacity_) {
        if (mapping_ != nullptr) {
            return false;
        }
        const bool moved = size <= largest_on_heap
                               ? move_to_heap(std::bit_ceil(std::max(size, cache_line)))
                               : move_to_mapping(size);
        if (!moved) {
            return false;
        }
    }
    release_beyond(size);
    size_ = size;
    return true;
}

bool Arena::move_to_heap(std::size_t capacity)
{
    void* block = std::aligned_alloc(cache_line, capacity);
    if (block != nullptr) {
        move_to(static_cast<std::byte*>(block), capacity);
    }
    return block != nullptr;
}

bool Arena::move_to_mapping(std::size_t least)
{
    // Addresses may be rationed (ulimit -v), and other arenas need theirs. So once the system has
    // refused a request, settle for a quarter of what it would give.
    const auto reserve = [](std::size_t bytes) {
        return mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    };
    std::size_t capacity = whole_huge_pages(std::max(ceiling_, least));
    void* mapping = reserve(capacity);
    for (std::size_t probe = capacity / 2; mapping == MAP_FAILED; probe /= 2) {
        if (probe < least) {
            return false;
        }
        if (void* trial = reserve(probe); trial != MAP_FAILED) {
            munmap(trial, probe + huge_page);
            capacity = whole_huge_pages(std::max(probe / 4, least));
            mapping = reserve(capacity);
        }
    }

    const auto address = reinterpret_cast<std::uintptr_t>(mapping);
    std::byte* start = static_cast<std::byte*>(mapping) + (whole_huge_pages(address) - address);
#ifdef MADV_HUGEPAGE
    madvise(start, capacity, MADV_HUGEPAGE);
#endif
    move_to(start, capacity);
    mapping_ = mapping;
    return true;
}

void Arena::move_to(std::byte* data, std::size_t capacity)
{
    if (data_ != nullptr) {
        std::memcpy(data, data_, size_);
        std::free(data_);
    }
    data_ = data;
    capacity_ = capacity;
}

void Arena::release_beyond(std::size_t size)
{
    const std::size_t kept = whole_huge_pages(size);
    const std::size_t touched = whole_huge_pages(size_);
    if (mapping_ != nullptr && kept < touched) {
        madvise(data_ + kept, touched - kept, MADV_DONTNEED);
    }
}

} // namespace life::hashlife
