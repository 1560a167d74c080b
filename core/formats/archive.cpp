#include "core/formats/archive.h"

#include "core/base/limits.h"

#include <zip.h>

#include <memory>

namespace periplus {

std::string zipOf(std::span<const Document> files) {
    const auto expect = [](bool done) {
        if (!done) refuse("There is not enough memory to pack the file.");
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> store(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    expect(store != nullptr);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open_from_source(store.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    expect(archive != nullptr);
    zip_source_keep(store.get()); // the archive has a share in it too
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index =
            source ? zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) zip_source_free(source);
        expect(index >= 0);
        if (name.ends_with(".png")) zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
    }
    expect(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t status;
    expect(zip_source_stat(store.get(), &status) == 0 && zip_source_open(store.get()) == 0);
    std::string bytes(status.size, '\0');
    expect(zip_source_read(store.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

Document unzip(const Document& archive, const std::string& name) {
    zip_source_t* source =
        zip_source_buffer_create(archive.text.data(), archive.text.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        zip_source_free(source);
        refuse("{} is damaged or cut off.", archive.name);
    }
    zip_stat_t status;
    if (zip_stat(zip.get(), name.c_str(), 0, &status) != 0)
        refuse("{} holds no {}.", archive.name, name);
    Document file{fmt::format("{} in {}", name, archive.name)};
    if (status.size > limits::fileBytes)
        refuse("{} is past the limit of {} MB.", file.name, limits::fileBytes >> 20U);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(
        zip_fopen(zip.get(), name.c_str(), 0), zip_fclose);
    file.text.resize(status.size);
    char beyond = 0; // reading past the end tests the checksum
    if (!stream ||
        zip_fread(stream.get(), file.text.data(), status.size) != std::ssize(file.text) ||
        zip_fread(stream.get(), &beyond, 1) != 0)
        refuse("{} is damaged.", file.name);
    return file;
}

} // namespace periplus
