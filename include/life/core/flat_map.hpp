#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace life {

/// A hash map whose keys are non-zero integers, and whose entries cannot be erased one by one. A
/// walk over a large tree spends most of its time looking up the nodes that it has seen, and
/// std::unordered_map would allocate for each of them.
template <class Value>
class FlatMap {
public:
    /// Null if absent. Valid until the next insert().
    const Value* find(std::uint64_t key) const
    {
        const Slot& slot = slots_[place(key)];
        return slot.first == key ? &slot.second : nullptr;
    }

    /// Does nothing, and gives false, if the key is present.
    bool insert(std::uint64_t key, const Value& value)
    {
        if (2 * size_ >= slots_.size()) {
            grow();
        }
        Slot& slot = slots_[place(key)];
        if (slot.first != 0) {
            return false;
        }
        slot = {key, value};
        ++size_;
        return true;
    }

    /// Never throws, even when memory has run out.
    void clear()
    {
        slots_.assign(fewest_slots, {});
        slots_.shrink_to_fit();
        size_ = 0;
    }

private:
    static constexpr std::size_t fewest_slots = 32;

    using Slot = std::pair<std::uint64_t, Value>;

    std::size_t place(std::uint64_t key) const
    {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = key * 0x9e37'79b9'7f4a'7c15 >> std::countl_zero(mask);
        while (slots_[at].first != 0 && slots_[at].first != key) {
            at = (at + 1) & mask;
        }
        return at;
    }

    void grow()
    {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.first != 0) {
                slots_[place(slot.first)] = slot;
            }
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(fewest_slots);
    std::size_t size_ = 0;
};

} // namespace life
