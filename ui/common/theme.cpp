#include "ui/common/theme.h"

#include "ui/paint/ink.h"

#include <QApplication>
#include <QSettings>
#include <QStyle>

namespace periplus::ui {
namespace {

// Widgets are styled by their "role" property.
constexpr auto styleSheet = R"(
*[role="bar"] { background: palette(base); }
*[role="card"] { background: palette(base); border: 1px solid palette(mid); border-radius: 8px; }
*[role="banner"] { background: #8c1d18; }
*[role="news"] { background: #1f5f46; }
*[role="banner"] QLabel, *[role="news"] QLabel { color: white; }
QLabel[role="muted"] { color: palette(dark); }
QLabel[role="problem"] { color: palette(link-visited); }
QPushButton { background: palette(base); border: 1px solid palette(midlight); border-radius: 6px;
              padding: 6px 12px; }
QPushButton:hover, QPushButton:focus { border-color: palette(highlight); }
QPushButton:pressed { background: palette(alternate-base); }
QPushButton:disabled { color: palette(midlight); border-color: palette(mid); }
QPushButton::menu-indicator { width: 0; }
QPushButton[role="main"] { background: palette(highlight); color: palette(highlighted-text);
                           border-color: palette(highlight); font-weight: 600; padding: 7px 18px; }
QPushButton[role="main"]:focus { border-color: palette(text); }
QPushButton[role="main"]:disabled { background: palette(mid); border-color: palette(mid); }
QPushButton[role="die"] { padding: 3px; border-color: transparent; }
QPushButton[role="die"]:hover, QPushButton[role="die"]:focus { border-color: palette(highlight); }
QPushButton[role="row"] { text-align: left; border-color: transparent; background: transparent; }
QPushButton[role="row"]:hover, QPushButton[role="row"]:focus { border-color: palette(highlight); }
QPushButton[role="link"] { border-color: transparent; padding: 0; color: palette(link); font-weight: 600;
  text-decoration: underline; }
QPushButton[role="link"]:focus { border-color: palette(highlight); }
QTabBar::tab { padding: 10px 13px; border: none; border-bottom: 3px solid transparent; }
QTabBar::tab:selected { color: palette(link); border-bottom-color: palette(link); }
QTabBar::tab:hover:!selected { border-bottom-color: palette(mid); }
QHeaderView::section { background: palette(base); color: palette(dark); border: none;
                       border-bottom: 1px solid palette(mid); padding: 6px 16px 6px 6px; }
QTableView, QTextBrowser, QListView, QScrollArea { border: none; }
QPlainTextEdit { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; }
QPlainTextEdit:focus { border-color: palette(highlight); }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: palette(midlight); border-radius: 3px; margin: 2px; min-width: 24px;
                     min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QCheckBox::indicator:unchecked, QListView::indicator:unchecked { width: 11px; height: 11px;
    background: palette(base); border: 1px solid palette(dark); border-radius: 2px; }
QLineEdit { background: palette(base); border: 1px solid palette(midlight); border-radius: 3px; padding: 3px; }
QLineEdit:focus { border-color: palette(highlight); }
QSplitter::handle { background: palette(mid); }
QMenuBar { background: palette(window); }
)";

QPalette paletteOf(Theme theme) {
    const bool dark = theme == Theme::Dark;
    const auto either = [&](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor text = either(0x23211d, 0xe8e4da);
    const QColor muted = either(0x6b675e, 0xa5a196);
    QPalette palette(either(0xffffff, 0x2b2e33), either(0xf5f3ee, 0x1f2125));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, either(0xa8a498, 0x6d6f73));
    }
    palette.setColor(QPalette::Base, either(0xffffff, 0x282b30));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::AlternateBase, either(0xf8f6f1, 0x2e3137));
    palette.setColor(QPalette::Mid, either(0xdfdbd1, 0x3c4047));
    palette.setColor(QPalette::Midlight, either(0xbdb8ab, 0x5c6169));
    palette.setColor(QPalette::Dark, muted);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, either(0x1f5f96, 0x3577b3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x1f5f96, 0x82b9ea));
    palette.setColor(QPalette::LinkVisited, either(0xa3281f, 0xf0958c));
    return palette;
}

} // namespace

Theme rememberedTheme() {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    return QSettings().value("dark", desktopIsDark).toBool() ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme) {
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheet);
}

} // namespace periplus::ui
