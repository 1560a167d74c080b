#include "ui/history/past_view.h"

#include "ui/paint/battle_scene.h"
#include "ui/paint/hex_board.h"

namespace periplus::ui {

PastView::PastView(const Session& session) : session_(session) {
    setObjectName("past");
    setAccessibleName(tr("The past"));
    setMinimumSize(360, 260);
    overlay = [this](QPainter& painter, const Camera& seen) {
        if (fight_)
            paintScene(painter, seen.view(), *fight_, blows_, pieces_);
        else
            tableau_.paint(painter, seen.view(), size());
    };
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
        display(shapes_->frame, chartRenderer(shapes_, tints));
    fight_.reset();
    tableau_.set(session_.world(), *shapes_, state, events, *ink_);
    if (afresh) focusOn(shapes_->cities);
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
        const battle::Board& board = fight_->field().board();
        display(frameOf(board), std::bind_front(&BoardPicture::render, BoardPicture(board, *ink_)),
                70);
        focusOn(theatreOf(fight_->field(), {}));
    }
    update();
}

} // namespace periplus::ui
