#include "ui/battle/board_view.h"

#include "core/battle/formation.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>

namespace periplus::ui {
namespace {

constexpr int glideMilliseconds = 350;
constexpr int blowMilliseconds = 450;
constexpr double closest = 70; ///< pixels to a hex's radius

} // namespace

BoardView::BoardView(Session& session, Hand& hand) : session_(session), hand_(hand) {
    setObjectName("board");
    setAccessibleName(tr("Battle board"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    camera_.closest = closest;
    connect(&session, &Session::happened, this, &BoardView::animate);
    // The hand follows the session, so this covers every change to the battle too.
    connect(&hand, &Hand::changed, this, &BoardView::refresh);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&clock_, &QVariantAnimation::stateChanged, this, [this] { update(); });
    refresh();
}

void BoardView::refresh() {
    const std::shared_ptr<const battle::Fight> last =
        std::exchange(fight_, session_.game().fight());
    if (!fight_) return clock_.stop();
    const Encounter& encounter = fight_->field().setting().encounter;
    const bool afresh = std::exchange(restyled_, false) || !last ||
                        last->field().setting().encounter.id != encounter.id;
    if (afresh) {
        clock_.stop();
        water_.show(std::bind_front(&BoardPicture::render,
                                    BoardPicture(fight_->field().board(), Ink::current())));
        camera_.frame = frameOf(fight_->field().board());
        cameraIsPlayers_ = false;
    }
    if (!cameraIsPlayers_ && (afresh || last != fight_)) showFleets(afresh);
    marks_.plan(*fight_, hand_);
    setCursor(hand_.aim() || hand_.canOrder(hand_.pointed()) ? Qt::PointingHandCursor
                                                             : Qt::ArrowCursor);
    update();
}

void BoardView::animate(const Session::Events& events) {
    clock_.stop();
    before_ = fight_;
    blows_.clear();
    for (const LogEntry& entry : events)
        if (entry.event.target >= 0 && entry.event.actor >= 0) blows_.push_back(entry.event);
    if (!before_ || !QSettings().value("animate", true).toBool()) return;
    clock_.setStartValue(0.0);
    clock_.setEndValue(blows_.empty() ? 1.0 : 2.0);
    clock_.setDuration(glideMilliseconds + (blows_.empty() ? 0 : blowMilliseconds));
    clock_.start();
}

/// Ships glide from 0 to 1, and blows fall from 1 to 2.
double BoardView::progress() const {
    return clock_.state() == QAbstractAnimation::Running ? clock_.currentValue().toDouble() : 2;
}

void BoardView::zoomBy(double factor) {
    cameraIsPlayers_ = true;
    camera_.zoom(factor, rect().center());
    update();
}

/// The view moves only when it must, so that ships stay under the pointer from one order to the
/// next.
void BoardView::showFleets(bool afresh) {
    constexpr double elbowRoom = 3;    // hex radii
    constexpr double comfortable = 26; // pixels to one
    const battle::Field& field = fight_->field();
    QPolygonF ships;
    for (int unit = 0; unit < field.size(); ++unit)
        if (field[unit].isActive()) ships << centreOf(field.board().hexOf(field[unit].cell));
    const QRectF fleets = ships.boundingRect().adjusted(-1, -1, 1, 1);
    camera_.viewport = size();
    if (!afresh && QRectF(rect()).contains(camera_.view().mapRect(fleets))) return;
    const QRectF wanted =
        fleets.adjusted(-elbowRoom, -elbowRoom, elbowRoom, elbowRoom) & camera_.frame;
    camera_.scale = std::min(comfortable, camera_.scaleToFit(wanted, 0));
    camera_.centre = wanted.center();
    camera_.keepOnMap();
}

void BoardView::showWholeBoard() {
    cameraIsPlayers_ = true;
    camera_.viewport = size();
    camera_.scale = std::min(closest, camera_.scaleToFit(camera_.frame, 6));
    camera_.centre = camera_.frame.center();
    update();
}

void BoardView::paintEvent(QPaintEvent*) {
    if (!fight_) return;
    const QTransform view = camera_.view();
    QPainter painter(this);
    water_.paint(painter, camera_);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool still = clock_.state() != QAbstractAnimation::Running;
    if (still) marks_.paintUnderShips(painter, view);
    paintShips(painter);
    if (still)
        marks_.paintOverShips(painter, view, *fight_, pieces_);
    else
        paintBlows(painter);
    if (gesture_ != Gesture::Box) return;
    painter.setPen(QPen(Ink::current().selection, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(pressed_, pointer_));
}

void BoardView::paintShips(QPainter& painter) {
    const battle::Field& field = fight_->field();
    const QTransform view = camera_.view();
    const double time = progress();
    const double glide =
        QEasingCurve(QEasingCurve::InOutSine).valueForProgress(std::min(1.0, time));
    if (time >= 2) return pieces_.paintAll(painter, view, *fight_);
    for (int unit = 0; unit < field.size(); ++unit)
        if (!before_->field()[unit].onBoard) paintRemains(painter, view, field, unit);
    for (int unit = 0; unit < field.size(); ++unit) {
        const bool stays = field[unit].onBoard;
        if (!before_->field()[unit].onBoard) continue;
        painter.setOpacity(stays ? 1 : std::min(1.0, 2 - time));
        pieces_.paint(painter, view, time < 1.4 || !stays ? *before_ : *fight_, unit,
                      Pose::of(before_->field(), unit).toward(Pose::of(field, unit), glide));
    }
    painter.setOpacity(1);
}

void BoardView::paintBlows(QPainter& painter) const {
    const double time = progress() - 1;
    const battle::Field& field = fight_->field();
    const auto at = [&](int unit) {
        return camera_.view().map(centreOf(field.board().hexOf(field[unit].cell)));
    };
    for (const Event& blow : std::span(blows_).first(time > 0 ? blows_.size() : 0)) {
        const auto kind = std::get<CombatEvent>(blow.kind);
        const bool shot = isShot(kind);
        const double radius = camera_.scale * (0.4 + time);
        painter.setPen(QPen(shot ? QColor(0xe8590c) : QColor(Qt::white), 3 * (1 - time) + 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at(blow.target), radius, radius);
        const QLineF flight(at(blow.actor), at(blow.target));
        if (shot) painter.drawLine(flight.pointAt(time), flight.pointAt(std::min(1.0, time + 0.3)));
    }
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) hand_.pointAt({});
    if (event->type() == QEvent::PaletteChange) {
        restyled_ = true;
        refresh();
    }
    return QWidget::event(event);
}

void BoardView::resizeEvent(QResizeEvent*) {
    camera_.viewport = size();
    if (cameraIsPlayers_)
        zoomBy(1);
    else if (fight_)
        showFleets(true);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    cameraIsPlayers_ = true;
    camera_.scroll(*event);
    update();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    clock_.stop();
    if (event->matches(QKeySequence::SelectAll))
        hand_.pickUpAll();
    else if (event->key() == Qt::Key_Escape)
        hand_.pickUp({});
    else
        event->setAccepted(camera_.panByKey(event->key()));
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    clock_.stop();
    if (event->button() != Qt::LeftButton) return hand_.pickUp({});
    gesture_ = Gesture::Press;
    pressed_ = pointer_ = event->position();
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    hand_.pointAt(camera_.toMap(event->position()));
    if (hand_.canOrder(hand_.pointed())) hand_.pickUp(lineOf(fight_->field(), hand_.pointed()));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pointer_;
    if (gesture_ == Gesture::Press) {
        if (moved.manhattanLength() < QApplication::startDragDistance()) return;
        gesture_ = event->modifiers().testFlag(Qt::ShiftModifier) ? Gesture::Box : Gesture::Pan;
    }
    pointer_ = event->position();
    if (gesture_ == Gesture::None) return hand_.pointAt(camera_.toMap(pointer_));
    if (gesture_ == Gesture::Pan) camera_.pan(moved);
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    if (gesture == Gesture::Box) pickUpBoxed();
    if (gesture != Gesture::Press) return;
    hand_.pointAt(camera_.toMap(event->position()));
    hand_.click(event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
}

void BoardView::pickUpBoxed() {
    const QRectF box = QRectF(camera_.toMap(pressed_), camera_.toMap(pointer_)).normalized();
    const battle::Field& field = fight_->field();
    std::vector<int> units;
    for (int unit = 0; unit < field.size(); ++unit)
        if (box.contains(centreOf(field.board().hexOf(field[unit].cell))) && hand_.canOrder(unit))
            units.push_back(unit);
    hand_.pickUp(units);
}

} // namespace periplus::ui
