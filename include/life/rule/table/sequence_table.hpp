#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace life {

/// Numbers each distinct sequence of words, from 0, in the order in which they first come.
class SequenceTable {
public:
    using Words = std::span<const std::uint32_t>;

    struct Added {
        std::uint32_t number;
        bool is_new;
    };

    /// `words` must not lie in this table.
    Added add(Words words);
    /// Valid until the next add().
    Words operator[](std::uint32_t number) const
    {
        return Words(words_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t bytes() const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// The sequence's number plus 1, or 0 in a free slot.
        std::uint32_t number_after = 0;
    };

    void grow();

    std::vector<std::uint32_t> words_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<Slot> slots_;
};

} // namespace life
