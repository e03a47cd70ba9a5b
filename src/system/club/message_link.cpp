#include "life/system/club/message_link.hpp"

#include <sys/socket.h>

#include <array>
#include <cstring>

namespace life {
namespace {

constexpr std::string_view link_lost = "the club cannot be reached any more; start life again";

void pack(std::string& bytes, std::uint64_t number)
{
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void pack(std::string& bytes, const Field& field)
{
    pack(bytes, static_cast<std::uint64_t>(field.number));
    pack(bytes, std::uint64_t{2} * field.text.size() + (field.is_text ? 1 : 0));
    bytes += field.text;
}

template <class Item>
void pack(std::string& bytes, const std::vector<Item>& items)
{
    pack(bytes, std::uint64_t{items.size()});
    for (const Item& item : items) {
        pack(bytes, item);
    }
}

std::string_view unpack_bytes(std::string_view& bytes, std::size_t size)
{
    if (size > bytes.size()) {
        throw Error(link_lost);
    }
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

std::uint64_t unpack_number(std::string_view& bytes)
{
    std::uint64_t number = 0;
    std::memcpy(&number, unpack_bytes(bytes, sizeof number).data(), sizeof number);
    return number;
}

void unpack(std::string_view& bytes, Field& field)
{
    field.number = static_cast<std::int64_t>(unpack_number(bytes));
    const std::uint64_t size_and_kind = unpack_number(bytes);
    field.is_text = size_and_kind % 2 == 1;
    field.text = unpack_bytes(bytes, size_and_kind / 2);
}

template <class Item>
void unpack(std::string_view& bytes, std::vector<Item>& items)
{
    for (std::uint64_t left = unpack_number(bytes); left > 0; --left) {
        unpack(bytes, items.emplace_back());
    }
}

} // namespace

void MessageLink::send(const std::vector<Table>& message)
{
    std::string body;
    pack(body, message);
    std::string bytes;
    pack(bytes, std::uint64_t{body.size()});
    bytes += body;
    for (std::string_view left = bytes; !left.empty();) {
        const ssize_t sent = ::send(socket_.get(), left.data(), left.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            throw Error(link_lost);
        }
        left.remove_prefix(std::max<ssize_t>(sent, 0));
    }
}

std::vector<Table> MessageLink::receive()
{
    std::uint64_t size = 0;
    read_exactly(&size, sizeof size);
    std::string body;
    try {
        body.resize(size);
    } catch (const std::bad_alloc&) {
        for (std::array<char, 4096> skipped; size > 0; size -= std::min(size, skipped.size())) {
            read_exactly(skipped.data(), std::min(size, skipped.size()));
        }
        throw;
    }
    read_exactly(body.data(), size);
    std::vector<Table> message;
    std::string_view bytes = body;
    unpack(bytes, message);
    return message;
}

void MessageLink::read_exactly(void* bytes, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t got = ::read(socket_.get(), static_cast<char*>(bytes) + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            throw Error(link_lost);
        }
        done += std::max<ssize_t>(got, 0);
    }
}

} // namespace life
