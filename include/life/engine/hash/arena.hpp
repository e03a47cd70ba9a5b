#pragma once

#include <cstddef>

namespace life::hashlife {

/// One block of memory that can grow. It starts on the heap, so that a small pattern costs no
/// system call, and then moves to reserved addresses that are backed by huge pages.
class Arena {
public:
    /// `ceiling` is the most that the arena will be asked to hold.
    explicit Arena(std::size_t ceiling) : ceiling_(ceiling) {}
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    /// Aligned to a cache line.
    void* data() const { return data_; }

    /// Keeps the contents as far as they fit; new bytes are uninitialised. Returns false, having
    /// changed nothing, if the system has no room. Throws as claim_memory() does.
    bool resize(std::size_t size);

    /// Call with each stretch that is about to be filled. If a huge page starts within it, this has
    /// the system supply the page after that one. Otherwise each thread that reached the new page
    /// while the system was still zeroing it would have another zeroed in vain.
    void prepare_next_page(std::size_t offset, std::size_t length) const;

private:
    bool move_to_heap(std::size_t capacity);
    bool move_to_mapping(std::size_t least);
    bool grow_mapping(std::size_t least);
    void move_to(std::byte* data, std::size_t capacity);
    void release_beyond(std::size_t size);

    std::size_t ceiling_;
    std::byte* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    void* mapping_ = nullptr;
};

} // namespace life::hashlife
