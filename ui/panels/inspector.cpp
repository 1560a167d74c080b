#include "ui/panels/inspector.h"

#include "ui/panels/decision_cards.h"
#include "ui/panels/detail_cards.h"
#include "ui/panels/order_cards.h"

namespace periplus::ui {

Inspector::Inspector(Session& session)
    : session_(session), refresher_(new WhenShown(this, [this] { refresh(); })) {
    setObjectName("inspector");
    const auto request = [this] {
        orderPane_ = nullptr;
        refresher_->request();
    };
    connect(&session, &Session::changed, this, request);
    connect(&session, &Session::selectionChanged, this, request);
}

void Inspector::refresh() {
    std::vector<QWidget*> cards = decisionCards(session_);
    if (QWidget* detail = detailCard(session_)) cards.push_back(detail);
    if (cards.empty()) cards = {promptCard(session_), newsCard(session_)};
    orderPane_ = cardStack();
    cards.push_back(orderPane_);
    showOrder({});
    setCards(cards);
}

void Inspector::pointAt(const Target& target) {
    const std::optional<Action> order = orderFor(session_, target);
    if (orderPane_ && (order || showsPointedOrder_)) showOrder(order);
}

void Inspector::showOrder(const std::optional<Action>& order) {
    showsPointedOrder_ = order.has_value();

    std::vector<QWidget*> cards;
    if (order)
        cards = orderCards(session_, *order);
    else if (const auto* fleet = session_.selected<Fleet>();
             fleet && session_.canOrder(fleet->kingdom))
        cards = standingOrderCards(session_, *fleet);
    else if (const auto* army = session_.selected<Army>();
             army && army->place && session_.canOrder(army->kingdom))
        cards = orderCards(session_, action::March{army->id, army->goal});
    restack(orderPane_, cards);
}

} // namespace periplus::ui
