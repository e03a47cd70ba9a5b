#include "life/engine/kernel/window_memo.hpp"

#include <algorithm>

namespace life {

namespace {

constexpr std::size_t memo_index_size = WindowMemo::most_bytes / sizeof(Window);
static_assert(memo_index_size <= UINT16_MAX);
constexpr std::size_t memo_seen_words = 1 << 13;

constexpr Window window_hash_keys = [] {
    Window keys{};
    std::uint64_t state = 1;
    for (std::uint64_t& key : keys.words) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        key = state ^ state >> 32;
    }
    return keys;
}();

/// The NH hash, whose products do not wait for each other.
std::uint64_t hash_of_window(const Window& window)
{
    __extension__ using Product = unsigned __int128;
    Product sum = 0;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < window.words.size(); i += 2) {
        sum += Product{window.words[i] + window_hash_keys.words[i]} *
               (window.words[i + 1] + window_hash_keys.words[i + 1]);
    }
    return static_cast<std::uint64_t>(sum ^ sum >> 64);
}

} // namespace

void WindowMemo::set_limit(std::size_t bytes)
{
    capacity_ = std::min(bytes, most_bytes) / sizeof(Evolution);
    if (kept_.size() > capacity_) {
        clear();
    }
}

void WindowMemo::clear()
{
    if (!kept_.empty()) {
        kept_.clear();
        index_.assign(memo_index_size, {});
    }
    refused_ = 0;
}

WindowMemo::ResultPlace WindowMemo::place_for(const Window& window)
{
    // Most rules never use the memo, so its tables are made on first use.
    if (index_.empty()) {
        seen_.resize(memo_seen_words);
        index_.resize(memo_index_size);
    }
    const std::uint64_t hash = hash_of_window(window);
    const auto tag = static_cast<std::uint16_t>(hash >> 48);
    std::size_t at = (hash >> 32) % memo_index_size;
    for (; index_[at].number != 0; at = (at + 1) % memo_index_size) {
        if (index_[at].tag == tag) {
            Evolution& known = *kept_[index_[at].number - 1];
            known.before.prefetch();
            known.after.prefetch();
            if (known.before.words == window.words) {
                ++hits_;
                return {known.after, true};
            }
        }
    }
    if (!was_seen(hash) || !has_room()) {
        return {unkept_, false};
    }
    kept_.push_back(std::make_unique_for_overwrite<Evolution>());
    kept_.back()->before = window;
    index_[at] = {tag, static_cast<std::uint16_t>(kept_.size())};
    return {kept_.back()->after, false};
}

bool WindowMemo::has_room()
{
    if (kept_.size() < capacity_) {
        return true;
    }
    // Windows recur in cycles, so the oldest is the next one wanted, and must not be evicted.
    // Instead a full memo refuses new windows for a long while, and is then cleared.
    constexpr std::size_t refusals_per_place = 8;
    if (++refused_ > refusals_per_place * capacity_) {
        clear();
    }
    return false;
}

bool WindowMemo::was_seen(std::uint64_t hash)
{
    std::uint64_t& word = seen_[hash % memo_seen_words];
    constexpr std::uint64_t one = 1;
    const std::uint64_t bits = one << (hash >> 16 & 63) | one << (hash >> 24 & 63);
    if ((word & bits) == bits) {
        return true;
    }
    // Clear the filter before it is full enough to give many false hits.
    if (++seen_count_ > 2 * memo_seen_words) {
        std::ranges::fill(seen_, 0);
        seen_count_ = 0;
    }
    word |= bits;
    return false;
}

} // namespace life
