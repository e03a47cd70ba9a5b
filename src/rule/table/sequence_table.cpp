#include "life/rule/table/sequence_table.hpp"

#include <algorithm>

namespace life {
namespace {

std::uint32_t hash_of_words(SequenceTable::Words words)
{
    constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;
    std::uint64_t hash = words.size();
    for (const std::uint32_t word : words) {
        hash = (hash + word) * golden_ratio;
        hash ^= hash >> 32;
    }
    return static_cast<std::uint32_t>(hash);
}

} // namespace

SequenceTable::Added SequenceTable::add(Words words)
{
    if (2 * size() >= slots_.size()) {
        grow();
    }
    const std::uint32_t hash = hash_of_words(words);
    for (std::size_t at = hash;; ++at) {
        Slot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.number_after == 0) {
            words_.insert(words_.end(), words.begin(), words.end());
            starts_.push_back(static_cast<std::uint32_t>(words_.size()));
            slot = {hash, static_cast<std::uint32_t>(size())};
            return {slot.number_after - 1, true};
        }
        if (slot.hash == hash && std::ranges::equal(words, (*this)[slot.number_after - 1])) {
            return {slot.number_after - 1, false};
        }
    }
}

std::size_t SequenceTable::bytes() const
{
    return (words_.size() + starts_.size()) * sizeof(std::uint32_t) + slots_.size() * sizeof(Slot);
}

void SequenceTable::grow()
{
    std::vector<Slot> larger(std::max<std::size_t>(2 * slots_.size(), 64));
    for (const Slot& slot : slots_) {
        if (slot.number_after != 0) {
            std::size_t at = slot.hash;
            while (larger[at & (larger.size() - 1)].number_after != 0) {
                ++at;
            }
            larger[at & (larger.size() - 1)] = slot;
        }
    }
    slots_ = std::move(larger);
}

} // namespace life
