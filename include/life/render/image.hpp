#pragma once

#include "life/render/theme.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct GifFileType;

namespace life {

/// Indexes into a palette, row by row.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    friend bool operator==(const Image&, const Image&) = default;
};

/// An overlay is compressed quickly, and the first colour of its palette is clear.
enum class PngUse { file, overlay };

/// The palette has at most 256 colours.
std::string encode_png(const Image& image, std::span<const Rgb> palette, PngUse use = PngUse::file);

/// Encodes an animation that repeats for ever, keeping only one frame in memory.
class GifEncoder {
public:
    /// The palette has at most 255 colours, since one more stands for "unchanged".
    GifEncoder(int width, int height, std::span<const Rgb> palette);
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;

    /// The frame has the encoder's size, and shows for this many hundredths of a second.
    void add(const Image& frame, int delay);
    /// Adds a copy of the encoded frame from `frames_back` ago, which is quick. After this, add()
    /// must not be called.
    void repeat(unsigned frames_back);
    /// How many bytes it has encoded so far.
    std::size_t size() const { return bytes_.size(); }
    /// The whole file. Nothing can be added afterwards.
    std::string finish();

private:
    void check(int status) const;

    std::string bytes_;
    /// Declared after `bytes_`, since closing the file still writes to that.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    /// The transparent colour, which leaves a pixel as the frame before had it.
    std::uint8_t unchanged_;
    Image shown_;
    /// Where in `bytes_` each frame starts.
    std::vector<std::size_t> starts_;
};

} // namespace life
