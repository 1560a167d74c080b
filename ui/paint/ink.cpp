#include "ui/paint/ink.h"

#include <QGuiApplication>
#include <QPalette>

namespace periplus::ui {

const Ink& Ink::paper() {
    static const Ink light{.margin = 0xe9e4d6,
                           .sea = 0xc9dfe7,
                           .openSea = 0xb4d1de,
                           .shallows = 0xf1f8f6,
                           .grid = 0x9fbdcb,
                           .river = 0x6fa3bd,
                           .land = 0xf3ead0,
                           .coast = 0x5c5140,
                           .text = 0x2a2318,
                           .seaText = 0x44708a,
                           .halo = 0xfaf6ea,
                           .reach = 0xffffff,
                           .selection = 0xf5b81c};
    return light;
}

const Ink& Ink::current() {
    static const Ink dark{.margin = 0x17191d,
                          .sea = 0x1f3645,
                          .openSea = 0x182b39,
                          .shallows = 0x365769,
                          .grid = 0x35505f,
                          .river = 0x5f93ad,
                          .land = 0x45412f,
                          .coast = 0xb3a684,
                          .text = 0xf1e8d2,
                          .seaText = 0x86b1c9,
                          .halo = 0x1b1d1f,
                          .reach = 0x5c8399,
                          .selection = 0xf5c542};
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark : paper();
}

QFont serif(int pixels, bool italic) {
    QFont font(QStringList{"EB Garamond 12", "EB Garamond", "Garamond", "Georgia", "serif"});
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(pixels);
    font.setItalic(italic);
    return font;
}

QFont sans(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor colourOf(const Kingdom& kingdom) {
    return QColor::fromString(qs(kingdom.colour));
}

QColor legibleOn(const QColor& ground) {
    return qGray(ground.rgb()) > 165 ? Qt::black : Qt::white;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

} // namespace periplus::ui
