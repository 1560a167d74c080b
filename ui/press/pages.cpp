#include "ui/press/pages.h"

#include "core/base/refusal.h"
#include "ui/paint/ink.h"

namespace periplus::ui {
namespace {

constexpr double margin = 0.55 * Pages::inch;

/// Hinting would fit the letters to the screen's pixels.
QFont unhinted(QFont font) {
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

Pages::Pages(QPagedPaintDevice& device, QString footer)
    : device_(device), footer_(std::move(footer)) {
    QPageLayout layout = device.pageLayout();
    layout.setMode(QPageLayout::FullPageMode);
    layout.setMargins({});
    device.setPageLayout(layout);
    frame_ = QRectF({}, layout.fullRect(QPageLayout::Inch).size() * inch)
                 .adjusted(margin, margin, -margin, -margin - 14);
    if (!painter_.begin(&device)) refuse("The pages cannot be printed.");
    painter_.scale(device.logicalDpiX() / inch, device.logicalDpiY() / inch);
    painter_.setRenderHint(QPainter::Antialiasing);
    beginPage();
}

void Pages::beginPage() {
    top_ = frame_.top();
    put({frame_.left(), frame_.bottom() + 6, frame_.width(), 14},
        QString("%1 · %2").arg(footer_, QString::number(++page_)), sans(9), Qt::AlignHCenter);
}

void Pages::turn() {
    device_.newPage();
    beginPage();
}

QRectF Pages::take(double height) {
    if (height > rest().height() && top_ > frame_.top()) turn();
    top_ += height;
    return {frame_.left(), top_ - height, frame_.width(), height};
}

double Pages::heightOf(const QString& text, const QFont& font, double width) {
    painter_.setFont(unhinted(font));
    return painter_.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
}

void Pages::put(const QRectF& box, const QString& text, const QFont& font, int alignment) {
    painter_.setFont(unhinted(font));
    painter_.setPen(Ink::paper().text);
    painter_.drawText(box, alignment | Qt::TextWordWrap | Qt::TextDontClip, text);
}

void Pages::write(std::string_view text, const QFont& font, double below) {
    put(take(heightOf(qs(text), font, frame_.width()) + below), qs(text), font);
}

} // namespace periplus::ui
