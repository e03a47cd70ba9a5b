#include "life/format/text/gzip.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace life {
namespace {

/// zlib's code for its largest window, with a gzip header and trailer.
constexpr int gzip_window_bits = MAX_WBITS + 16;
constexpr std::size_t zlib_chunk_size = 1 << 16;

using ZlibChunk = std::array<char, zlib_chunk_size>;
using ZlibCloser = std::unique_ptr<z_stream, int (*)(z_streamp)>;

/// Runs inflate or deflate once. Removes what it read from `input`, and returns its status and
/// what it wrote to `chunk`.
std::pair<int, std::string_view> pump_zlib(int (*code)(z_streamp, int), z_stream& stream,
                                           std::string_view& input, ZlibChunk& chunk)
{
    const std::size_t offered = std::min(input.size(), zlib_chunk_size);
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(offered);
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = zlib_chunk_size;
    const int status = code(&stream, code == deflate && input.empty() ? Z_FINISH : Z_NO_FLUSH);
    input.remove_prefix(offered - stream.avail_in);
    return {status, {chunk.data(), chunk.size() - stream.avail_out}};
}

ZlibCloser start_inflating(z_stream& stream)
{
    return inflateInit2(&stream, gzip_window_bits) == Z_OK ? ZlibCloser(&stream, inflateEnd)
                                                           : throw std::bad_alloc();
}

bool is_gzip_padding(std::string_view bytes)
{
    return bytes.find_first_not_of(std::string_view("\0\r\n", 3)) == std::string_view::npos;
}

} // namespace

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

std::string gunzip(std::string_view bytes, std::size_t limit, const std::string& source,
                   const Budget& budget, std::size_t* spare)
{
    z_stream stream{};
    const ZlibCloser closer = start_inflating(stream);
    std::string text;
    ZlibChunk chunk;
    while (true) {
        budget.check();
        const auto [status, output] = pump_zlib(inflate, stream, bytes, chunk);
        if (status != Z_OK && status != Z_STREAM_END) {
            const char* reason = stream.msg != nullptr ? stream.msg : "it ends too soon";
            throw Error(fmt::format("damaged gzip data: {}", reason), {.source = source});
        }
        if (output.size() > limit - text.size()) {
            throw Error(
                fmt::format("the gzip data inflates past the limit of {}", size_text(limit)),
                {.source = source});
        }
        text += output;
        if (status == Z_STREAM_END) {
            if (is_gzip_padding(bytes)) {
                return text;
            }
            if (spare != nullptr && !is_gzip(bytes)) {
                *spare = bytes.size();
                return text;
            }
            // Files joined end to end inflate as one.
            inflateReset(&stream);
        }
    }
}

std::string gunzip_start(std::string_view bytes, std::size_t size)
{
    z_stream stream{};
    const ZlibCloser closer = start_inflating(stream);
    ZlibChunk chunk;
    return std::string(pump_zlib(inflate, stream, bytes, chunk).second.substr(0, size));
}

std::string gzip(std::string_view bytes, int level, const Budget& budget)
{
    constexpr int memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, std::clamp(level, 1, 9), Z_DEFLATED, gzip_window_bits, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const ZlibCloser closer(&stream, deflateEnd);
    std::string packed;
    ZlibChunk chunk;
    while (true) {
        budget.check();
        const auto [status, output] = pump_zlib(deflate, stream, bytes, chunk);
        packed += output;
        if (status == Z_STREAM_END) {
            return packed;
        }
    }
}

} // namespace life
