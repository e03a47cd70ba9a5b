#pragma once

#include <cstddef>
#include <cstdint>

namespace life {

// The limit on the whole process's resident size. As that grows, in this order:
//
//  1. caches stop growing: see spare_memory();
//  2. a game takes no more cells: see check_room_to_keep();
//  3. allocations in a WorkScope throw MemoryLimitReached, while drawing and autosaving go on;
//  4. large allocations throw on any thread, short of 1.25 times the limit plus 30 MB.
//
// Under a sanitizer, whose own memory would count, there is no limit.

/// Call once, before any thread starts. Until then there is no limit.
void limit_memory(std::size_t bytes);

/// How much more caches may take. Negative if they should shrink. It costs a few system calls.
std::int64_t spare_memory();

/// Whether the process is small enough to keep more cells and still have memory to work with.
bool has_room_to_keep();
/// Throws MemoryLimitReached if not.
void check_room_to_keep();

/// Call before allocating by malloc or mmap; `new` calls it itself. Throws MemoryLimitReached.
void claim_memory(std::size_t bytes);

/// Returns free heap to the system. Call it after dropping a cache, so that checks see the change.
void release_free_memory();

} // namespace life
