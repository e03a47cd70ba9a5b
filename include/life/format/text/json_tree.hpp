#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>

// nlohmann::json's destructor allocates a stack, with std::allocator. If the memory limit refused
// that, the program would abort. So a JsonTree's contents get an allocator of their own, which the
// limit can refuse, and std::allocator is left for that stack alone and goes straight to malloc.

namespace life {

template <class T>
struct JsonAllocator {
    using value_type = T;

    JsonAllocator() = default;
    template <class Other>
    JsonAllocator(const JsonAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T))); }
    void deallocate(T* block, std::size_t /*count*/) { ::operator delete(block); }
    bool operator==(const JsonAllocator&) const = default;
};

/// `Object` is std::map, or nlohmann::ordered_map to keep the keys in the order they were added.
template <template <class, class, class...> class Object>
using JsonTree = nlohmann::basic_json<Object, std::vector, std::string, bool, std::int64_t,
                                      std::uint64_t, double, JsonAllocator>;

} // namespace life

template <template <class, class, class...> class Object>
struct std::allocator<life::JsonTree<Object>> {
    using value_type = life::JsonTree<Object>;

    value_type* allocate(std::size_t count)
    {
        void* block = std::malloc(count * sizeof(value_type));
        return block != nullptr ? static_cast<value_type*>(block) : throw std::bad_alloc();
    }
    void deallocate(value_type* block, std::size_t /*count*/) { std::free(block); }
    bool operator==(const allocator&) const = default;
};
