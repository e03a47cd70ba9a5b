#include "life/core/error.hpp"
#include "life/core/geometry.hpp"
#include "life/render/image.hpp"

#include <gif_lib.h>

#include <bit>

namespace life {
namespace {

void check_gif_status(bool succeeded, int code)
{
    if (!succeeded) {
        const char* reason = GifErrorString(code);
        throw Error(std::string("cannot make the GIF: ") + (reason ? reason : "unknown reason"));
    }
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) noexcept
{
    // An exception must not pass through giflib, which is C.
    try {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

/// The bounds of the pixels that differ. A frame cannot be empty, so this is one pixel if none do.
Rect changed_pixels(const Image& before, const Image& after)
{
    std::optional<Rect> changed;
    for (int y = 0; y < after.height; ++y) {
        const auto was = std::span(before.pixels).subspan(y * after.width, after.width);
        const auto now = std::span(after.pixels).subspan(y * after.width, after.width);
        const auto left = std::mismatch(now.begin(), now.end(), was.begin()).first;
        if (left != now.end()) {
            const auto right = std::mismatch(now.rbegin(), now.rend(), was.rbegin()).first;
            changed = hull(changed, Rect{left - now.begin(), y, now.rend() - right - 1, y});
        }
    }
    return changed.value_or(Rect{});
}

} // namespace

struct GifEncoder::Stream {
    struct Closer {
        void operator()(GifFileType* open) const { EGifCloseFile(open, nullptr); }
    };

    std::string bytes;
    /// Declared after `bytes`, since closing the file still writes to that.
    std::unique_ptr<GifFileType, Closer> file;
    GifPixelType unchanged = 0;
    Image shown;
    /// Where in `bytes` each frame starts.
    std::vector<std::size_t> starts;

    void check(int status) const { check_gif_status(status == GIF_OK, file->Error); }

    void put_screen(std::span<const Rgb> palette) const
    {
        std::vector<GifColorType> colours;
        for (const Rgb& colour : palette) {
            colours.push_back({colour.red, colour.green, colour.blue});
        }
        colours.resize(std::bit_ceil(palette.size() + 1));
        const ColorMapObject map{.ColorCount = static_cast<int>(colours.size()),
                                 .BitsPerPixel = std::countr_zero(colours.size()),
                                 .Colors = colours.data()};
        EGifSetGifVersion(file.get(), true);
        check(EGifPutScreenDesc(file.get(), shown.width, shown.height, 8, 0, &map));
    }

    void put_endless_loop() const
    {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
        check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(file.get(), for_ever.size(), for_ever.data()));
        check(EGifPutExtensionTrailer(file.get()));
    }

    void put_delay(int delay) const
    {
        const GraphicsControlBlock control{
            .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = unchanged};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    }

    void put_changes(const Image& frame) const
    {
        const Rect area = changed_pixels(shown, frame);
        const auto width = static_cast<int>(area.width());
        check(EGifPutImageDesc(file.get(), static_cast<int>(area.left), static_cast<int>(area.top),
                               width, static_cast<int>(area.height()), false, nullptr));
        std::vector<GifPixelType> line(width);
        for (Coord y = area.top; y <= area.bottom; ++y) {
            const Coord start = y * frame.width + area.left;
            const auto now = frame.pixels.begin() + start;
            std::transform(now, now + width, shown.pixels.begin() + start, line.begin(),
                           [&](auto pixel, auto was) { return pixel == was ? unchanged : pixel; });
            check(EGifPutLine(file.get(), line.data(), width));
        }
    }
};

GifEncoder::GifEncoder(int width, int height, std::span<const Rgb> palette)
    : stream_(std::make_unique<Stream>())
{
    int code = 0;
    stream_->file.reset(EGifOpen(&stream_->bytes, append_gif_bytes, &code));
    check_gif_status(stream_->file != nullptr, code);
    stream_->unchanged = static_cast<GifPixelType>(palette.size());
    stream_->shown = {width, height,
                      std::vector(static_cast<std::size_t>(width) * height, stream_->unchanged)};
    stream_->put_screen(palette);
    stream_->put_endless_loop();
}

GifEncoder::~GifEncoder() = default;

void GifEncoder::add(const Image& frame, int delay)
{
    stream_->starts.push_back(size());
    stream_->put_delay(delay);
    stream_->put_changes(frame);
    stream_->shown = frame;
}

void GifEncoder::repeat(unsigned frames_back)
{
    std::vector<std::size_t>& starts = stream_->starts;
    const std::size_t frame = starts.size() - frames_back;
    starts.push_back(size());
    stream_->bytes.append(stream_->bytes, starts[frame], starts[frame + 1] - starts[frame]);
}

std::size_t GifEncoder::size() const { return stream_->bytes.size(); }

std::string GifEncoder::finish()
{
    stream_->file.reset();
    return std::move(stream_->bytes);
}

} // namespace life
