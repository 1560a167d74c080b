#include "ui/editor/map_maker.h"

#include "core/dice/stream.h"
#include "core/editor/new_worlds.h"
#include "core/formats/geojson.h"
#include "ui/editor/pin_board.h"
#include "ui/editor/workshop.h"
#include "ui/editor/world_canvas.h"
#include "ui/forms/form.h"
#include "ui/press/photographs.h"
#include "ui/start/recent_files.h"

#include <QFileDialog>
#include <QTabWidget>
#include <QtConcurrent>

namespace periplus::ui {
namespace {

constexpr Frame bundledCoast{-12, 27, 45, 62};

/// The pins with a name for each city, and none twice.
std::vector<Pin> named(std::vector<Pin> pins) {
    Namer namer(1);
    for (Pin& pin : pins)
        if (pin.ground == Ground::Land || !pin.name.empty()) pin.name = namer.keep(pin.name);
    return pins;
}

class MapMaker : public Workshop {
public:
    MapMaker(Library library, MapSource first, std::function<void(const Setup&)> done,
             QWidget* parent)
        : Workshop(tr("Make a map"), "mapMaker", {1300, 860}, parent), library_(std::move(library)),
          done_(std::move(done)) {
        tabs_->addTab(makeSeedPage(), tr("Generate one"));
        tabs_->addTab(makeCoastPage(), tr("From the real coast"));
        tabs_->addTab(makePicturePage(), tr("From your own picture"));
        tabs_->addTab(makeAzgaarPage(), tr("From Azgaar's generator"));
        furnish(row({tabs_}),
                {nullptr, closer(),
                 withRole(button(tr("Next: kingdoms and forces"), "takeMap", [this] { take(); }),
                          "main")});
        connect(&making_, &QFutureWatcher<Made>::finished, this, [this] { finishJob(); });
        tabs_->setCurrentIndex(static_cast<int>(first));
        connect(tabs_, &QTabWidget::currentChanged, this, [this] { visit(); });
        visit();
    }

protected:
    bool hasUnkeptWork() const override {
        return coast_->pins().size() + picture_->pins().size() > 2;
    }

private:
    struct Made {
        std::shared_ptr<const Setup> setup;
        std::string problem;
    };

    struct Job {
        std::function<Setup()> make;
        std::function<void(const std::shared_ptr<const Setup>&)> use;
    };

    MapSource source() const { return static_cast<MapSource>(tabs_->currentIndex()); }

    static QWidget* page(std::string_view hint, std::initializer_list<QWidget*> controls,
                         QWidget* view) {
        auto* side = new Card;
        side->setFixedWidth(290);
        side->add(label(hint));
        for (QWidget* control : controls) side->add(control);
        side->layout()->addItem(
            new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
        auto* both = new QWidget;
        both->setLayout(row({side, view}));
        return both;
    }

    QWidget* makeSeedPage() {
        constexpr int lastSeed = 999'999;
        auto* fields = new Fields;
        const WorldPlan usual;
        plan_ = [seed = fields->number(tr("Seed"), static_cast<int>(freshSeed() % lastSeed), 0,
                                       lastSeed),
                 tribans = fields->number(tr("Tribans"), usual.tribans, WorldPlan::fewestTribans,
                                          limits::tribans),
                 kingdoms = fields->number(tr("Kingdoms"), usual.kingdoms, 1, limits::kingdoms),
                 sea = fields->number(tr("Sea, in percent"), usual.seaPercent, WorldPlan::leastSea,
                                      WorldPlan::mostSea),
                 islands = fields->number(tr("Islands, 0 to 100"), usual.islands, 0, 100)] {
            return WorldPlan{seed(), tribans(), kingdoms(), sea(), islands()};
        };
        connect(fields, &Fields::edited, this, [this] { generate(); });
        return page("The same seed and figures always give the same world. You can change anything "
                    "in it next.",
                    {fields, button(tr("Another world"), "another",
                                    [fields] {
                                        fields->findChild<QSpinBox*>(tr("Seed"))
                                            ->setValue(static_cast<int>(freshSeed() % lastSeed));
                                    })},
                    generated_);
    }

    QWidget* makeCoastPage() {
        auto* fields = new Fields;
        coastKingdoms_ = fields->number(tr("Kingdoms to dice"), 0, 0, limits::kingdoms);
        return page(
            "Scroll and drag until the part that you want fills the view: that will be your "
            "map.\n\nClick to place each city, and type its name. A city by the sea is a port.",
            {fields}, coast_);
    }

    QWidget* makePicturePage() {
        return page(
            "Your picture stays the map that you see.\n\nClick to place each Triban of land, and "
            "type its name. Right-click to place each Triban of sea.\n\nNeighbours are linked for "
            "you, and land beside the sea is a port. You can change both next.",
            {button(tr("Load a picture…"), "loadPicture", [this] { loadPicture(); })}, picture_);
    }

    QWidget* makeAzgaarPage() {
        return page(
            R"(In Azgaar's Fantasy Map Generator, export the "full" JSON, which has the states, towns and names. The cells GeoJSON will do too.)",
            {button(tr("Load an export…"), "loadAzgaar", [this] { loadAzgaar(); })}, imported_);
    }

    void visit() {
        if (source() == MapSource::Seed && !previews_.contains(generated_)) generate();
        if (source() == MapSource::Coast && coast_->scenery().land.empty())
            attempt([&] {
                coast_->lay({bundledCoast, readCoastline(readFile(library_.coastline()),
                                                         bundledCoast.projection())});
            });
    }

    void generate() {
        preview(generated_,
                [library = library_, plan = plan_()] { return generateWorld(library, plan); });
    }

    void loadAzgaar() {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Load an export"), campaignFolder(),
                                         tr("Azgaar's exports (*.json *.geojson);;All files (*)"));
        if (!path.isEmpty())
            preview(imported_, [library = library_, path] {
                return importAzgaar(library, readFile(toPath(path)), freshSeed());
            });
    }

    void loadPicture() {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Load a picture of your map"), campaignFolder(),
            tr("Pictures (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.bmp *.gif);;All files (*)"));
        if (path.isEmpty()) return;
        attempt([&] {
            const Photograph photograph = importPhotograph(toPath(path));
            const QSize pixels = sizeOf(photograph);
            picture_->lay(
                {.frame = frameForPicture(pixels.width(), pixels.height()),
                 .picture = std::make_shared<std::string>(
                     QByteArray::fromStdString(photograph.bytes).toBase64().toStdString())});
        });
    }

    void preview(WorldCanvas* canvas, const std::function<Setup()>& make) {
        previews_.erase(canvas);
        start({make, [this, canvas](const std::shared_ptr<const Setup>& setup) {
                   previews_[canvas] = setup;
                   canvas->showWorld({setup, &setup->world}, setup->state);
                   say(fmt::format("{} Tribans and {}.", setup->world.map.size(),
                                   counted(setup->state.kingdoms.size(), "kingdom", "kingdoms")),
                       false);
               }});
    }

    /// One job runs at a time, on another thread. Of those that wait, only the last is done.
    void start(Job job) {
        say("Drawing the map…", false);
        if (running_) {
            waiting_ = std::move(job);
            return;
        }
        running_ = std::move(job);
        making_.setFuture(QtConcurrent::run([make = running_->make] {
            try {
                return Made{std::make_shared<Setup>(make())};
            } catch (const std::exception& error) {
                return Made{nullptr, error.what()};
            }
        }));
    }

    void finishJob() {
        const std::optional<Job> job = std::exchange(running_, {});
        if (waiting_) return start(*std::exchange(waiting_, {}));
        const Made made = making_.result();
        if (made.setup)
            job->use(made.setup);
        else
            say(made.problem);
    }

    std::function<Setup()> cutter() const {
        const Frame frame = coast_->inView();
        std::vector<Pin> cities = named(coast_->pins());
        for (Pin& city : cities) {
            city.at = frame.projection().toMap(bundledCoast.projection().toGlobe(city.at));
            if (!QRectF(toQt(frame.topLeft()), toQt(frame.bottomRight())).contains(toQt(city.at)))
                refuse("{} is out of view. Zoom out, or take it away.", city.name);
        }
        if (cities.size() < 2) refuse("Place at least two cities.");
        return [library = library_, frame, cities, kingdoms = coastKingdoms_()] {
            return peopleMap(
                library,
                cutCoast(readCoastline(readFile(library.coastline()), frame.projection()), frame,
                         cities),
                kingdoms, freshSeed());
        };
    }

    void take() {
        const auto finish = [this](const std::shared_ptr<const Setup>& setup) {
            accept();
            done_(*setup);
        };
        attempt([&] {
            if (source() == MapSource::Coast) return start({cutter(), finish});
            if (source() == MapSource::Picture)
                return start({[library = library_, pins = named(picture_->pins()),
                               scenery = picture_->scenery()] {
                                  return peopleMap(library, buildSketch(pins, scenery), 0, 0);
                              },
                              finish});
            WorldCanvas* canvas = source() == MapSource::Seed ? generated_ : imported_;
            if (!previews_.contains(canvas)) refuse("There is no map yet.");
            finish(previews_.at(canvas));
        });
    }

    Library library_;
    std::function<void(const Setup&)> done_;
    Field<WorldPlan> plan_;
    Field<int> coastKingdoms_;
    std::map<WorldCanvas*, std::shared_ptr<const Setup>> previews_;
    std::optional<Job> running_;
    std::optional<Job> waiting_;
    QFutureWatcher<Made> making_;
    QTabWidget* tabs_ = new QTabWidget;
    WorldCanvas* generated_ = new WorldCanvas;
    WorldCanvas* imported_ = new WorldCanvas;
    PinBoard* coast_ = new PinBoard(false);
    PinBoard* picture_ = new PinBoard(true);
};

} // namespace

void openMapMaker(const Library& library, MapSource first, QWidget* parent,
                  const std::function<void(const Setup&)>& done) {
    (new MapMaker(library, first, done, parent))->open();
}

} // namespace periplus::ui
