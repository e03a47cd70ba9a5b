#include "life/engine/hash/arena.hpp"

#include "life/system/machine.hpp"
#include "life/system/memory_limit.hpp"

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
    claim_memory(size - std::min(size, size_));
    if (size > capacity_) {
        const bool moved = mapping_ != nullptr ? grow_mapping(size)
                           : size <= largest_on_heap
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

void Arena::prepare_next_page(std::size_t offset, std::size_t length) const
{
    const std::size_t next = whole_huge_pages(offset) + huge_page;
    // A spare page would be a large part of a small arena.
    const bool large = offset >= 4 * huge_page;
    if (large && next < offset + length + huge_page && next < capacity_) {
        madvise(data_ + next, huge_page, MADV_POPULATE_WRITE);
    }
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
    const auto reserve = [](std::size_t bytes) {
        return mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    };
    // Reserve the whole ceiling, except under ulimit -v, where other code needs the addresses.
    std::size_t capacity = whole_huge_pages(std::max(ceiling_, least));
    void* mapping = address_space_limit() ? MAP_FAILED : reserve(capacity);
    if (mapping == MAP_FAILED) {
        capacity = whole_huge_pages(least);
        mapping = reserve(capacity);
    }
    if (mapping == MAP_FAILED) {
        return false;
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mapping);
    std::byte* start = static_cast<std::byte*>(mapping) + (whole_huge_pages(address) - address);
    madvise(mapping, capacity + huge_page, MADV_HUGEPAGE);
    move_to(start, capacity);
    mapping_ = mapping;
    return true;
}

bool Arena::grow_mapping(std::size_t least)
{
    const std::size_t capacity = whole_huge_pages(least);
    void* mapping = mremap(mapping_, capacity_ + huge_page, capacity + huge_page, MREMAP_MAYMOVE);
    if (mapping == MAP_FAILED) {
        return false;
    }
    data_ = static_cast<std::byte*>(mapping) + (data_ - static_cast<std::byte*>(mapping_));
    mapping_ = mapping;
    capacity_ = capacity;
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
