#pragma once

// The colours and letters of everything that is drawn.

#include "core/campaign/state.h"

#include <QColor>
#include <QFont>

namespace periplus::ui {

struct Ink {
    QColor margin;
    QColor sea;
    QColor openSea;
    QColor shallows;
    QColor grid;
    QColor river;
    QColor land;
    QColor coast;
    QColor text;
    QColor seaText;
    QColor halo;
    QColor reach;
    QColor selection;

    /// For the application's palette, light or dark.
    static const Ink& current();
    /// The light one, for what is printed or saved.
    static const Ink& paper();
};

QFont serif(int pixels, bool italic = false);
QFont sans(int pixels, QFont::Weight weight = QFont::Normal);

QColor colourOf(const Kingdom& kingdom);
/// Black or white.
QColor legibleOn(const QColor& ground);
/// `share` of the way from one colour to the other.
QColor mix(const QColor& from, const QColor& to, double share);

inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace periplus::ui
