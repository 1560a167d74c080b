#include "ui/map/order_layer.h"

#include "core/campaign/forces.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/sea/engagement.h"
#include "ui/paint/chart.h"
#include "ui/paint/route.h"

namespace periplus::ui {
namespace {

TribanId focusOf(const Session& session) {
    const Campaign& state = session.state();
    const DieRequest* request = session.game().dieRequest();
    if (const Fleet* fleet =
            state.fleets.find(request ? request->subject : session.decision().fleet))
        return fleet->water;
    if (const auto battle = waitingFieldBattle(session.world().rules, session.game().state()))
        return battle->land;
    if (const auto battle = nextEngagement(session.game().state());
        battle && session.decision().kind == DecisionKind::Battle)
        return battle->water;
    if (const auto* army = session.selected<Army>()) return army->place;
    const auto* fleet = session.selected<Fleet>();
    return fleet ? fleet->water : TribanId{};
}

/// One of the shortest ways on, for a goal that is more than a move away.
std::vector<TribanId> onward(const Map& map, TribanId from, const Distances& steps) {
    std::vector<TribanId> path{from};
    while (steps.reaches(path.back()) && steps[path.back()] > 0)
        path.push_back(std::ranges::min(map[path.back()].passages, {}, [&](const Passage& passage) {
                           return steps[passage.to];
                       }).to);
    return path;
}

} // namespace

OrderLayer::Route OrderLayer::routeOf(const Session& session, const ChartShapes& shapes,
                                      const Fleet& fleet, const action::Sail& order) {
    const Map& map = session.map();
    const Campaign& state = session.state();
    const TribanId goal = order.to ? order.to : fleet.water;
    const Voyage voyage = plotVoyage(session.world(), state, fleet, order.to);
    const std::vector<TribanId> rest =
        onward(map, voyage.path.back(), Distances(map, goal, draughtOf(state, fleet)));
    Route route{shapes.course(map, voyage.path),
                shapes.course(map, rest),
                {},
                colourOf(state.kingdoms[fleet.kingdom])};
    if (fleet.berth) route.now.prepend(toQt(map[fleet.berth].centre));
    if (const TribanId ashore = order.land ? order.land : goal; map[ashore].isLand())
        (rest.size() > 1 ? route.later : route.now) << toQt(map[ashore].centre);
    for (std::size_t i = 1; i < voyage.path.size(); ++i)
        route.waypoints.emplace_back(toQt(map[voyage.path[i]].centre), voyage.spent[i]);
    return route;
}

OrderLayer::Route OrderLayer::routeOf(const Session& session, const Army& army, TribanId goal) {
    const Roads roads(session.world(), session.state(), army.kingdom, std::span(&goal, 1));
    const std::vector<TribanId> move = roads.moveFrom(army.place);
    Route route{.colour = colourOf(session.state().kingdoms[army.kingdom])};
    for (const TribanId land : move) route.now << toQt(session.map()[land].centre);
    for (const TribanId land : roads.wayFrom(move.back()))
        route.later << toQt(session.map()[land].centre);
    return route;
}

void OrderLayer::planStanding(const Session& session, const ChartShapes& shapes) {
    const Campaign& state = session.state();
    focus_ = focusOf(session);
    reach_.clear();
    reachEdge_.clear();
    standing_.clear();
    if (session.decision().kind != DecisionKind::Orders) return;
    if (const auto* fleet = session.selected<Fleet>(); fleet && session.canOrder(fleet->kingdom))
        reach_ = reachOf(session.world(), state, *fleet).waters();
    if (const auto* army = session.selected<Army>();
        army && army->place && session.canOrder(army->kingdom))
        reach_ = reachOf(session.world(), state, *army);
    std::ranges::sort(reach_);
    for (const auto& [inside, outside, line] :
         session.selected<Army>() ? shapes.borders : shapes.seaBorders)
        if (std::ranges::binary_search(reach_, inside) &&
            !std::ranges::binary_search(reach_, outside))
            reachEdge_.push_back(line);
    const View view = session.view();
    for (const Fleet& fleet : state.fleets)
        if ((fleet.goal || fleet.landing) && view.knowsOrdersOf(fleet.kingdom))
            standing_.push_back(
                routeOf(session, shapes, fleet, {fleet.id, fleet.goal, fleet.landing}));
    for (const Army& army : state.armies)
        if (army.goal && army.place && view.knowsOrdersOf(army.kingdom))
            standing_.push_back(routeOf(session, army, army.goal));
}

void OrderLayer::planPointed(const Session& session, const ChartShapes& shapes,
                             const Target& target) {
    pointed_ = target.fleet || target.army ? TribanId{} : target.triban;
    preview_.reset();
    const std::optional<Action> order = orderFor(session, target);
    if (const auto* march = order ? std::get_if<action::March>(&*order) : nullptr;
        march && !session.game().whyNot(*march))
        preview_ = routeOf(session, session.state().armies[march->army], march->to);
    const auto* sail = order ? std::get_if<action::Sail>(&*order) : nullptr;
    if (sail && !session.game().whyNot(*sail))
        preview_ = routeOf(session, shapes, session.state().fleets[sail->fleet], *sail);
}

void OrderLayer::paintAreas(QPainter& painter, const ChartShapes& shapes, const QTransform& view,
                            const QRectF& visible) const {
    const Ink& ink = Ink::current();
    QColor lit = ink.reach;
    lit.setAlpha(120);
    // Without antialiasing, neighbours meet with no seam, and large areas fill much faster.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const TribanId water : reach_)
        if (shapes[water].bounds.intersects(visible))
            painter.fillPath(pathOf(shapes[water], view), lit);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink.seaText, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const QPolygonF& line : reachEdge_) painter.drawPolyline(view.map(line));
    if (focus_)
        painter.strokePath(pathOf(shapes[focus_], view), QPen(ink.selection.darker(115), 1.6));
    if (pointed_) painter.strokePath(pathOf(shapes[pointed_], view), QPen(ink.seaText, 1));
}

void OrderLayer::paintRoutes(QPainter& painter, const QTransform& view) const {
    const auto paint = [&](const Route& route, double width) {
        const QColor colour =
            Ink::current().halo.lightness() < 128 ? route.colour.lighter(150) : route.colour;
        painter.setOpacity(0.55);
        paintCourse(painter, view.map(route.later), colour, 1.2);
        painter.setOpacity(1);
        paintCourse(painter, view.map(route.now), colour, width);
    };
    for (const Route& route : standing_) paint(route, 1.8);
    if (!preview_) return;
    paint(*preview_, 2.6);
    for (const auto& [point, spent] : preview_->waypoints)
        paintWaypoint(painter, view.map(point), spent, preview_->colour);
}

} // namespace periplus::ui
