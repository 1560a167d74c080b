#include "ui/history/past_view.h"

#include "ui/paint/battle_scene.h"
#include "ui/paint/hex_board.h"

#include <QMouseEvent>

namespace periplus::ui {

PastView::PastView(const Session& session) : session_(session) {
    setObjectName("past");
    setAccessibleName(tr("The past"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 260);
}

void PastView::showMap(const Campaign& state, const std::vector<LogEntry>& events) {
    if (std::exchange(world_, session_.game().sharedWorld()) != session_.game().sharedWorld()) {
        shapes_ = std::make_shared<ChartShapes>(session_.map());
        tints_.clear();
    }
    const bool afresh = tints_.empty();
    const Tints tints = tintsOf(session_.map(), state);
    const bool restyled = std::exchange(ink_, &Ink::current()) != &Ink::current();
    if (std::exchange(tints_, tints) != tints || restyled)
        backdrop_.show(chartRenderer(shapes_, tints));
    fight_.reset();
    tableau_.set(session_.world(), *shapes_, state, events, *ink_);
    if (afresh) frame();
    update();
}

void PastView::showBoard(std::shared_ptr<const battle::Fight> fight, std::vector<LogEntry> events) {
    const auto idOf = [](const battle::Fight& of) { return of.field().setting().encounter.id; };
    const bool restyled = std::exchange(ink_, &Ink::current()) != &Ink::current();
    const bool afresh = restyled || !fight_ || idOf(*fight_) != idOf(*fight);
    fight_ = std::move(fight);
    blows_ = std::move(events);
    tints_.clear();
    if (afresh) {
        backdrop_.show(
            std::bind_front(&BoardPicture::render, BoardPicture(fight_->field().board(), *ink_)));
        frame();
    }
    update();
}

void PastView::frame() {
    if (!ink_) return;
    camera_ = {.frame = fight_ ? frameOf(fight_->field().board()) : shapes_->frame,
               .viewport = size()};
    if (fight_) camera_.closest = 70;
    camera_.fill(fight_ ? theatreOf(fight_->field(), {}) : shapes_->cities, 22);
}

void PastView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!ink_) return painter.fillRect(rect(), palette().window());
    backdrop_.paint(painter, camera_);
    if (fight_)
        paintScene(painter, camera_.view(), *fight_, blows_, pieces_);
    else
        tableau_.paint(painter, camera_.view(), size());
}

void PastView::resizeEvent(QResizeEvent*) {
    frame();
}

void PastView::wheelEvent(QWheelEvent* event) {
    camera_.scroll(*event);
    update();
}

void PastView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
}

void PastView::mouseMoveEvent(QMouseEvent* event) {
    camera_.pan(event->position() - std::exchange(pointer_, event->position()));
    update();
}

} // namespace periplus::ui
