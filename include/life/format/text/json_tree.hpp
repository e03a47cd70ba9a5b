#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>

// nlohmann::json crashes if either of two allocations fails: the empty container that a null
// becomes, and the stack that its destructor uses. A JsonTree takes those two straight from malloc,
// where the memory limit cannot refuse them. The limit still applies to its contents.

namespace life {

template <class T, bool limited>
struct JsonMemory {
    using value_type = T;

    T* allocate(std::size_t count)
    {
        void* block =
            is_limited(count) ? ::operator new(count * sizeof(T)) : std::malloc(count * sizeof(T));
        return block != nullptr ? static_cast<T*>(block) : throw std::bad_alloc();
    }
    void deallocate(T* block, std::size_t count)
    {
        is_limited(count) ? ::operator delete(block) : std::free(block);
    }
    bool operator==(const JsonMemory&) const = default;

private:
    static bool is_limited(std::size_t count)
    {
        constexpr bool is_container = requires { typename T::allocator_type; };
        return limited && (count > 1 || !is_container);
    }
};

template <class T>
struct JsonAllocator : JsonMemory<T, true> {
    JsonAllocator() = default;
    template <class Other>
    JsonAllocator(const JsonAllocator<Other>& /*other*/)
    {
    }
};

/// `Object` is std::map, or nlohmann::ordered_map to keep the keys in the order they were added.
template <template <class, class, class...> class Object>
using JsonTree = nlohmann::basic_json<Object, std::vector, std::string, bool, std::int64_t,
                                      std::uint64_t, double, JsonAllocator>;

} // namespace life

/// Only the destructor's stack uses this one.
template <template <class, class, class...> class Object>
struct std::allocator<life::JsonTree<Object>> : life::JsonMemory<life::JsonTree<Object>, false> {};
