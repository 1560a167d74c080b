#pragma once

// The diary and the map, as files. A QGuiApplication must exist for any that has pictures.

#include "ui/press/pdf.h"

namespace periplus::ui {

BOOST_DEFINE_ENUM_CLASS(DiaryFormat, Md, Html, Pdf, Bbcode)

struct Edition {
    DiaryFormat format = DiaryFormat::Md;
    DiaryOptions options;
};

/// HTML and PDF hold their pictures, and Markdown and BBCode have none.
std::string render(
    const Game& game, const Edition& edition, const Progress& progress = [](int, int) {});

/// Markdown and BBCode get a folder of pictures beside them. If it fails, an earlier export is
/// still whole.
void publish(
    const Game& game, const Edition& edition, const Path& path,
    const Progress& progress = [](int, int) {});

/// The map at a step of history, with what happened in its season. The path's ending says whether
/// it is PNG or SVG.
void saveMap(const Game& game, const Moment& moment, const Path& path, bool withWrecks);

} // namespace periplus::ui
