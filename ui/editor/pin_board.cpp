#include "ui/editor/pin_board.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "ui/common/widgets.h"

#include <QPainterPath>

namespace periplus::ui {

PinBoard::PinBoard(bool hasWater) {
    name_->setObjectName("pinName");
    name_->setAccessibleName(tr("The Triban's name"));
    name_->setPlaceholderText(tr("The name of the Triban that you have just placed"));
    name_->setMaxLength(limits::nameBytes / 4);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        pins_.at(selected_).name = text.trimmed().toStdString();
        canvas_->update();
    });
    QPushButton* remove = button(tr("Take it away"), "removePin", [this] {
        if (selected_ >= 0) pins_.erase(pins_.begin() + selected_);
        select(countOf(pins_) - 1);
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(canvas_, 1);
    column->addLayout(row({name_, remove}));
    canvas_->overlay = [this](QPainter& painter, const Camera& camera) {
        paintPins(painter, camera.view());
    };
    canvas_->clicked = [this, hasWater](QPointF at, Qt::MouseButton pressed) {
        click(at, hasWater && pressed == Qt::RightButton ? Ground::Sea : Ground::Land);
    };
    select(-1);
}

void PinBoard::lay(const Scenery& scenery) {
    scenery_ = scenery;
    pins_.clear();
    select(-1);
    const auto shapes = std::make_shared<ChartShapes>(Map({}, scenery));
    canvas_->display(shapes->frame, chartRenderer(shapes, Tints(1)));
}

Frame PinBoard::inView() const {
    const Camera& camera = canvas_->camera();
    const QRectF shown = QRectF(camera.toMap({}), camera.viewport / camera.scale) & camera.frame;
    const LonLat first = scenery_.frame.projection().toGlobe({shown.left(), shown.bottom()});
    const LonLat last = scenery_.frame.projection().toGlobe({shown.right(), shown.top()});
    return {first.lon, first.lat, last.lon, last.lat};
}

void PinBoard::click(QPointF at, Ground ground) {
    const double reach = 12 / canvas_->camera().scale;
    const Point point{at.x(), at.y()};
    const auto near = std::ranges::find_if(
        pins_, [&](const Pin& pin) { return distance(pin.at, point) < reach; });
    const auto place = static_cast<int>(near - pins_.begin());
    if (near == pins_.end())
        pins_.push_back({ground == Ground::Land ? namer_.place() : "", point, ground});
    select(place);
}

void PinBoard::select(int pin) {
    selected_ = pin;
    name_->setEnabled(pin >= 0);
    name_->setText(pin >= 0 ? qs(pins_[pin].name) : QString());
    name_->selectAll();
    name_->setFocus();
    canvas_->update();
}

void PinBoard::paintPins(QPainter& painter, const QTransform& view) const {
    const Ink& ink = Ink::paper();
    for (int place = 0; const Pin& pin : pins_) {
        const QPointF at = view.map(toQt(pin.at));
        const double radius = place++ == selected_ ? 8 : 5;
        painter.setPen(QPen(ink.halo, 2));
        painter.setBrush(pin.ground == Ground::Land ? ink.text : ink.river);
        painter.drawEllipse(at, radius, radius);
        QPainterPath letters;
        letters.addText(at + QPointF(11, 5), serif(15), qs(pin.name));
        painter.strokePath(letters, QPen(ink.halo, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, ink.text);
    }
}

} // namespace periplus::ui
