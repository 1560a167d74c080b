#include "ui/map/map_view.h"

#include "ui/forms/menus.h"
#include "ui/paint/glyphs.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QMouseEvent>
#include <QSettings>

namespace periplus::ui {
namespace {

Selection selectionOf(const Counter& counter) {
    return Target{{}, counter.fleet, counter.army}.counter();
}

} // namespace

MapView::MapView(Session& session) : session_(session) {
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 280);
    auto* layers = new QComboBox(this);
    layers->setObjectName("layer");
    layers->setAccessibleName(tr("What the map shows"));
    layers->setFocusPolicy(Qt::TabFocus);
    layers->setCursor(Qt::ArrowCursor);
    for (const std::string& name : namesOf<Layer>()) layers->addItem(qs(capitalised(name)));
    layers->move(10, 10);
    connect(layers, &QComboBox::currentIndexChanged, this, [this](int layer) {
        layer_ = static_cast<Layer>(layer);
        refresh();
    });
    connect(&session, &Session::happened, this, [this](const Session::Events& events) {
        replay_.start(events, lettering_, session_.map(), *shapes_, session_.state());
    });
    connect(&session, &Session::rewound, this, [this] {
        replay_.clear();
        ledger_.reset();
    });
    connect(&session, &Session::changed, this, &MapView::refresh);
    connect(&session, &Session::selectionChanged, this, &MapView::followSelection);
    refresh();
}

void MapView::refresh() {
    if (std::exchange(world_, session_.game().sharedWorld()) != session_.game().sharedWorld()) {
        shapes_ = std::make_shared<ChartShapes>(world_->map);
        camera_.frame = shapes_->frame;
        tints_.clear();
    }
    if (const Tints tints = tintsOf(layer_, session_.view()); std::exchange(tints_, tints) != tints)
        chart_.show(chartRenderer(shapes_, tints));
    lettering_.update(*world_, session_.state());
    arrangedAt_ = 0;
    findWrecks();
    cameraMoved();
    orders_.planStanding(session_, *shapes_);
    pointAt({});
}

// They are counted again only when the ledger has changed.
void MapView::findWrecks() {
    if (!QSettings().value("wrecks").toBool()) {
        wrecks_.clear();
        return ledger_.reset();
    }
    if (std::exchange(ledger_, session_.state().ledger) == session_.state().ledger) return;
    session_.attempt([this] { wrecks_ = session_.game().ask(&Annals::wrecks, KingdomId{}); });
}

void MapView::followSelection() {
    const QPoint at = positionOf(session_.selection());
    if (pieceOf(session_.selection()) && !rect().contains(at)) camera_.pan(rect().center() - at);
    orders_.planStanding(session_, *shapes_);
    pointAt({});
}

void MapView::cameraMoved() {
    if (std::exchange(arrangedAt_, camera_.scale) != camera_.scale)
        lettering_.arrange(camera_.scale, camera_.frame);
    update();
}

void MapView::zoomBy(double factor) {
    cameraIsPlayers_ = true;
    camera_.zoom(factor, rect().center());
    cameraMoved();
}

void MapView::showWholeMap() {
    camera_.fill(shapes_->cities, 22);
    cameraIsPlayers_ = true;
    cameraMoved();
}

/// The whole map or, where that would crowd the counters, the part of it round the forces.
void MapView::showForces() {
    constexpr double roomyScale = 0.85;
    showWholeMap();
    const double closer = std::min(roomyScale, width() / camera_.frame.width());
    if (closer > camera_.scale) {
        QPolygonF forces;
        for (const Lettering::Piece& piece : lettering_.pieces()) forces << piece.counter.anchor;
        camera_.scale = closer;
        camera_.centre = forces.boundingRect().center();
        camera_.keepOnMap();
    }
    cameraIsPlayers_ = false;
    cameraMoved();
}

const Lettering::Piece* MapView::pieceOf(const Selection& counter) const {
    for (const Lettering::Piece& piece : lettering_.pieces())
        if (selectionOf(piece.counter) == counter) return &piece;
    return nullptr;
}

QPoint MapView::positionOf(TribanId triban) const {
    return camera_.view().map(toQt(world_->map[triban].centre)).toPoint();
}

QPoint MapView::positionOf(const Selection& counter) const {
    const Lettering::Piece* piece = pieceOf(counter);
    return piece ? piece->box.center().toPoint() + camera_.origin() : QPoint();
}

// A city's mark and name stand for its Triban, even where they lie over the water.
Target MapView::targetAt(QPointF pixel) const {
    const QPointF point = pixel - camera_.origin();
    const Campaign& state = session_.state();
    for (const auto& [counter, box, image] : lettering_.pieces())
        if (box.contains(point))
            return {counter.fleet ? state.fleets[counter.fleet].water
                                  : state.armies[counter.army].place,
                    counter.fleet, counter.army};
    for (const Lettering::Name& name : lettering_.names())
        if (name.city && (QLineF(name.anchor * camera_.scale, point).length() < 7 ||
                          (name.box && name.box->adjusted(0, 3, 0, -3).contains(point))))
            return {name.city};
    return {shapes_->tribanAt(camera_.toMap(pixel))};
}

void MapView::pointAt(const Target& target) {
    pointed_ = target;
    orders_.planPointed(session_, *shapes_, target);
    const std::optional<Action> order = orderFor(session_, target, gesture_ == Gesture::Drag);
    if (order)
        setCursor(session_.game().whyNot(*order) ? Qt::ForbiddenCursor : Qt::PointingHandCursor);
    else
        setCursor(target.fleet || target.army ? Qt::PointingHandCursor : Qt::ArrowCursor);
    Q_EMIT pointedAt(target);
    update();
}

void MapView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    chart_.paint(painter, camera_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF visible(-camera_.origin(), size());
    const QRectF rose(width() - 124, height() - 124, 112, 112);
    if (!replay_.isRunning()) {
        orders_.paintAreas(painter, *shapes_, camera_.view(),
                           {camera_.toMap({}), camera_.viewport / camera_.scale});
        orders_.paintRoutes(painter, camera_.view());
    }
    paintWindRose(painter, rose,
                  replay_.isRunning() ? std::nullopt : session_.state().status().wind,
                  Ink::current());

    painter.translate(camera_.origin());
    paintLayer(painter, layer_, session_.view(), camera_.scale);
    paintWrecks(painter, world_->map, wrecks_, camera_.scale);
    replay_.paintTraces(painter, camera_.scale);
    if (!replay_.isRunning()) lettering_.paintTethers(painter);
    lettering_.paintNames(painter, visible, rose.translated(visible.topLeft()));
    if (replay_.isRunning())
        replay_.paintCounters(painter, camera_.scale);
    else
        paintCounters(painter, visible);
    painter.translate(-camera_.origin());

    if (replay_.isRunning())
        paintCaption(painter, replay_.caption() + tr("   (Click to skip)"));
    else if (pointed_.triban)
        paintCaption(painter, qs(captionOf(session_, pointed_)));
    else if (layer_ != Layer::Ownership)
        paintCaption(painter, keyOf(layer_));
}

void MapView::paintCounters(QPainter& painter, const QRectF& visible) const {
    const Lettering::Piece* selected = pieceOf(session_.selection());
    if (selected) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Ink::current().selection);
        painter.drawRoundedRect(selected->box.adjusted(-3, -3, 3, 3.5), 7, 7);
    }
    for (const Lettering::Piece& piece : lettering_.pieces())
        if (piece.box.intersects(visible)) Lettering::paintPiece(painter, piece);
    if (!selected || gesture_ != Gesture::Drag) return;
    painter.setOpacity(0.75);
    paintCounter(painter, {pointer_ + visible.topLeft() + QPointF(10, 10), selected->box.size()},
                 selected->counter);
    painter.setOpacity(1);
}

void MapView::paintCaption(QPainter& painter, const QString& text) const {
    const Ink& ink = Ink::current();
    painter.setFont(serif(16));
    const QRectF room(20, 0, width() - 160, height() - 16);
    const int flags = Qt::AlignBottom | Qt::TextWordWrap;
    painter.setPen(QPen(ink.grid, 1));
    painter.setBrush(ink.halo);
    painter.drawRoundedRect(painter.boundingRect(room, flags, text).adjusted(-9, -4, 9, 4), 6, 6);
    painter.setPen(ink.text);
    painter.drawText(room, flags, text);
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) pointAt({});
    if (event->type() == QEvent::PaletteChange) {
        tints_.clear();
        refresh();
    }
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent*) {
    camera_.viewport = size();
    if (cameraIsPlayers_)
        zoomBy(1);
    else
        showForces();
}

void MapView::wheelEvent(QWheelEvent* event) {
    replay_.finish();
    cameraIsPlayers_ = true;
    camera_.scroll(*event);
    cameraMoved();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    replay_.finish();
    event->setAccepted(camera_.panByKey(event->key()));
    update();
}

void MapView::mousePressEvent(QMouseEvent* event) {
    const bool skipping = replay_.isRunning();
    replay_.finish();
    if (skipping || event->button() != Qt::LeftButton) return;
    gesture_ = Gesture::Press;
    pointer_ = event->position();
    pressed_ = targetAt(pointer_);
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pointer_;
    if (gesture_ == Gesture::Press) {
        if (moved.manhattanLength() < QApplication::startDragDistance()) return;
        const Lettering::Piece* held = pieceOf(pressed_.counter());
        gesture_ = held && session_.canOrder(held->counter.kingdom) ? Gesture::Drag : Gesture::Pan;
        if (gesture_ == Gesture::Drag) session_.select(pressed_.counter());
    }
    pointer_ = event->position();
    if (gesture_ == Gesture::Pan) {
        setCursor(Qt::ClosedHandCursor);
        camera_.pan(moved);
    } else if (const Target target = targetAt(pointer_); target != pointed_) {
        pointAt(target);
    }
    if (gesture_ != Gesture::None) update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    if (gesture == Gesture::None) return;
    const Target target = targetAt(event->position());
    pointAt(target);
    if (gesture == Gesture::Pan) return;
    if (const std::optional<Action> order = orderFor(session_, target, gesture == Gesture::Drag))
        session_.act(*order);
    else if (gesture == Gesture::Press)
        session_.select(target.counter());
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    const Target target = targetAt(event->pos());
    const bool onPlace =
        event->reason() == QContextMenuEvent::Mouse && !target.fleet && !target.army;
    if (event->reason() == QContextMenuEvent::Mouse && !onPlace) session_.select(target.counter());
    popUp(onPlace ? placeMenu(session_, target.triban, this)
                  : menuFor(session_, session_.selection(), this),
          event->globalPos());
}

} // namespace periplus::ui
