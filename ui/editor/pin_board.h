#pragma once

#include "core/editor/namer.h"
#include "core/world/builder/sketch.h"
#include "ui/common/canvas.h"

#include <QLineEdit>

namespace periplus::ui {

/// A picture or a coast on which each click places a Triban, which is then named by typing.
class PinBoard : public QWidget {
public:
    /// With `hasWater`, a right click places a Triban of sea.
    explicit PinBoard(bool hasWater);

    /// Takes away any pins.
    void lay(const Scenery& scenery);
    const Scenery& scenery() const { return scenery_; }
    const std::vector<Pin>& pins() const { return pins_; }
    /// The part of the scenery that is on show.
    Frame inView() const;

private:
    void click(QPointF at, Ground ground);
    void select(int pin);
    void paintPins(QPainter& painter, const QTransform& view) const;

    Scenery scenery_;
    std::vector<Pin> pins_;
    int selected_ = -1;
    Namer namer_{0};
    Canvas* canvas_ = new Canvas;
    QLineEdit* name_ = new QLineEdit;
};

} // namespace periplus::ui
