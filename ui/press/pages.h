#pragma once

#include <QPagedPaintDevice>
#include <QPainter>

#include <functional>

namespace periplus::ui {

/// Sets text and drawings down the pages of a device. Its unit is 1/96 of an inch, on any device.
class Pages {
public:
    static constexpr double inch = 96;

    /// `footer` goes beside each page's number.
    Pages(QPagedPaintDevice& device, QString footer);

    QPainter& painter() { return painter_; }
    /// The room that is left on this page.
    QRectF rest() const { return {frame_.left(), top_, frame_.width(), frame_.bottom() - top_}; }

    void turn();
    /// The next strip of that height, on a new page if need be.
    QRectF take(double height);
    void write(std::string_view text, const QFont& font, double below = 5);
    double heightOf(const QString& text, const QFont& font, double width);
    /// Plain text, wrapped.
    void put(const QRectF& box, const QString& text, const QFont& font,
             int alignment = Qt::AlignLeft);

private:
    void beginPage();

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString footer_;
    QRectF frame_;
    double top_ = 0;
    int page_ = 0;
};

} // namespace periplus::ui
