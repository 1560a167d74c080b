#include "core/formats/files.h"

#include "core/base/limits.h"

#include <cerrno>
#include <fstream>

namespace periplus {
namespace {

std::string lastError() {
    return std::generic_category().message(errno);
}

bool isDatabase(const Path& path) {
    constexpr std::string_view header = "SQLite format 3";
    std::string start(header.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == header;
}

} // namespace

Path pathFrom(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string textOf(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Document readFile(const Path& path) {
    Document document{textOf(path)};
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) refuse("Cannot read {}: {}.", document.name, error.message());
    if (size > limits::fileBytes)
        refuse("{} is larger than the limit of {} MB.", document.name, limits::fileBytes >> 20U);
    document.text.resize(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(document.text.data(), std::ssize(document.text)))
        refuse("Cannot read {}: {}.", document.name, lastError());
    return document;
}

void writeFile(const Path& path, std::string_view text) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    const bool isDevice = std::filesystem::is_other(status);
    if (!isDevice && isDatabase(path))
        refuse("{} is a campaign, and will not be overwritten.", textOf(path));
    const Path draft = isDevice ? path : Path(path) += ".part";
    std::ofstream file(draft, std::ios::binary);
    file << text;
    file.close();
    std::string failure = file ? "" : lastError();
    if (file && !isDevice) {
        std::filesystem::rename(draft, path, error);
        if (error) failure = error.message();
    }
    if (failure.empty()) return;
    if (!isDevice) std::filesystem::remove(draft, error);
    refuse("Cannot write {}: {}.", textOf(path), failure);
}

} // namespace periplus
