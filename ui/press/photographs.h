#pragma once

#include "core/chronicle/records.h"
#include "core/formats/files.h"

#include <QImage>

namespace periplus::ui {

/// Reads a picture the right way up, at a size fit for a page, and with nothing of the camera's
/// own data, such as where it was taken. Refuses one that cannot be read.
Photograph importPhotograph(const Path& path);

QSize sizeOf(const Photograph& photograph);
/// No larger than `most`. One that is damaged comes out as a grey square.
QImage imageOf(const Photograph& photograph, QSize most);

/// An image as the bytes of a file. The format is "jpg" or "png".
std::string encoded(const QImage& image, const char* format, int quality = -1);
bool isPng(std::string_view bytes);

} // namespace periplus::ui
