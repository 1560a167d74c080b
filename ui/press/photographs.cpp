#include "ui/press/photographs.h"

#include "core/base/limits.h"
#include "ui/paint/ink.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>

namespace periplus::ui {
namespace {

constexpr QSize largest(2000, 2000);

QSize within(QSize size, QSize most) {
    return size.boundedTo(most) == size ? size
                                        : size.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Qt fills out a JPEG that is cut off with grey, and reports no fault.
class WatchedFile : public QFile {
public:
    using QFile::QFile;
    bool ranOut = false;

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 read = QFile::readData(data, most);
        ranOut = most > 0 && read <= 0;
        return read;
    }
};

/// A reader of a stored picture, which is only ever of two formats.
class Stored {
public:
    explicit Stored(const Photograph& photograph)
        : reader(&buffer_, isPng(photograph.bytes) ? "png" : "jpg") {
        buffer_.setData(QByteArray::fromStdString(photograph.bytes));
        reader.setAutoDetectImageFormat(false);
    }

private:
    QBuffer buffer_;

public:
    QImageReader reader;
};

} // namespace

Photograph importPhotograph(const Path& path) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(path, error);
    if (error) refuse("Cannot read {}: {}.", textOf(path), error.message());
    if (bytes > limits::pictureBytes)
        refuse("{} is larger than the limit of {} MB for a picture.", textOf(path),
               limits::pictureBytes >> 20U);

    WatchedFile file(qs(textOf(path)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        refuse("Cannot read {}: {}.", textOf(path), file.errorString().toStdString());
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"jpeg", "png", "webp", "tiff", "gif", "bmp"}.contains(format))
        refuse("Cannot read {}: it is not a JPEG, PNG, WebP, TIFF, GIF or BMP picture. Save a "
               "phone's HEIC picture as a JPEG first.",
               textOf(path));
    if (reader.size().isValid()) reader.setScaledSize(within(reader.size(), largest));
    QImage read = reader.read();
    if (format == "jpeg" && file.ranOut)
        refuse("Cannot read {}: the picture is damaged, for its end is missing.", textOf(path));
    if (read.isNull())
        refuse("Cannot read {}: the picture is damaged, or too large to unpack ({}).", textOf(path),
               reader.errorString().toStdString());

    if (read.colorSpace().isValid()) read.convertToColorSpace(QColorSpace::SRgb);
    const QImage bare(read.constBits(), read.width(), read.height(), read.bytesPerLine(),
                      read.format());
    const bool isDrawing = read.hasAlphaChannel() || read.colorCount() > 0 || format == "png";
    return {isDrawing ? encoded(read.colorCount() > 0 ? read : bare, "png")
                      : encoded(bare, "jpg", 86)};
}

QSize sizeOf(const Photograph& photograph) {
    return Stored(photograph).reader.size().expandedTo({16, 16});
}

QImage imageOf(const Photograph& photograph, QSize most) {
    Stored stored(photograph);
    stored.reader.setScaledSize(within(sizeOf(photograph), most));
    if (const QImage image = stored.reader.read(); !image.isNull()) return image;
    QImage grey(16, 16, QImage::Format_RGB32);
    grey.fill(Qt::gray);
    return grey;
}

std::string encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    if (!image.save(&buffer, format, quality)) refuse("There is not enough memory for a picture.");
    return buffer.data().toStdString();
}

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

} // namespace periplus::ui
