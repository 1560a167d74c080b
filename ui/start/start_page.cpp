#include "ui/start/start_page.h"

#include "core/campaign/forces.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/editor/battle_designer.h"
#include "ui/paint/camera.h"
#include "ui/paint/chart.h"
#include "ui/paint/lettering.h"
#include "ui/start/battle_card.h"
#include "ui/start/recent_files.h"
#include "ui/start/shipyard.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QShortcut>

namespace periplus::ui {
namespace {

/// A scenario's chart, centred on its fleets and filling the widget.
class Picture : public QWidget {
public:
    explicit Picture(std::shared_ptr<const Setup> setup)
        : setup_(std::move(setup)), shapes_(setup_->world.map) {
        setFixedHeight(260);
        setAccessibleName(tr("A map of the scenario"));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (image_.deviceIndependentSize() != size() || ink_ != &Ink::current()) draw();
        QPainter(this).drawImage(0, 0, image_);
    }

private:
    void draw() {
        ink_ = &Ink::current();
        Lettering lettering;
        lettering.update(setup_->world, setup_->state);
        QPolygonF forces;
        for (const Lettering::Piece& piece : lettering.pieces()) forces << piece.counter.anchor;
        const QRectF& frame = shapes_.frame;
        Camera camera{frame, size(), forces.boundingRect().center(),
                      std::max(width() / frame.width(), height() / frame.height())};
        camera.keepOnMap();
        image_ = renderChart(shapes_, tintsOf(setup_->world.map, setup_->state), *ink_,
                             camera.view(), size(), devicePixelRatioF());
        const QRectF shown(camera.toMap({}), camera.viewport / camera.scale);
        lettering.arrange(camera.scale, shown, Lettering::Detail::Capitals);
        QPainter painter(&image_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(camera.origin());
        lettering.paintNames(painter, QRectF(-camera.origin(), size()), {});
    }

    std::shared_ptr<const Setup> setup_;
    ChartShapes shapes_;
    QImage image_;
    const Ink* ink_ = nullptr;
};

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignHCenter);
    return text;
}

} // namespace

StartPage::StartPage(const Library& library, const QString& extra) {
    setObjectName("startPage");
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1280);
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(14);
    QLabel* title = centred(label("Periplus"));
    title->setFont(serif(44));
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(
        centred(label("Campaigns of the ancient sea, by John Barnard's Decimo", Text::Muted)), 1, 0,
        1, 2);
    QWidget* side = cardStack(14);
    restack(side, {makeCampaigns(), makeWorkshops(library)});
    grid->addWidget(side, 2, 0, Qt::AlignTop);
    grid->addLayout(makeOffers(library, extra), 2, 1);
    grid->addWidget(makeFooter(), 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    auto* page = new QWidget;
    auto* outer = new QGridLayout(page);
    outer->addWidget(sheet, 1, 1);
    outer->setColumnStretch(1, 1);
    outer->setRowStretch(0, 1);
    outer->setRowStretch(2, 2);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(page);
}

// One broken file is reported, and keeps none of the others off the page.
QGridLayout* StartPage::makeOffers(const Library& library, const QString& extra) {
    auto* offers = new QGridLayout;
    offers->setSpacing(14);
    const auto attempt = [this](const std::function<void()>& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            problem_ = refusal.what();
        }
    };
    int place = 0;
    bool ofBattles = false;
    const auto offer = [&](const std::string& name, bool isBattle) {
        attempt([&] {
            // A battle's card is the shorter, so it shares no row with a campaign's.
            if (std::exchange(ofBattles, isBattle) != isBattle) place += place % 2;
            offers->addWidget(isBattle ? battleCard(library, name,
                                                    [this](const BattleSetup& setup) {
                                                        Q_EMIT fightChosen(setup);
                                                    })
                                       : makeScenario(name, library.setUp(name)),
                              place / 2, place % 2);
            offers->setColumnStretch(place++ % 2, 1);
        });
    };
    if (!extra.isEmpty()) offer(extra.toStdString(), isEncounterFile(extra));
    attempt([&] {
        std::vector<std::string> scenarios = library.scenarioNames();
        std::ranges::reverse(scenarios);
        for (const std::string& name : scenarios) offer(name, false);
        for (const std::string& name : library.battleNames()) offer(name, true);
    });
    return offers;
}

QWidget* StartPage::makeCampaigns() {
    auto* card = new Card("Your campaigns", Text::Heading);
    card->setFixedWidth(300);
    const std::vector<RecentFile> files = recentFiles();
    if (files.empty())
        card->add(label("None yet. Choose a war and a side, and begin. Every step is saved as you "
                        "play, and anything can be undone.",
                        Text::Muted));
    for (const RecentFile& file : files) {
        const auto open = [this, path = file.path] { Q_EMIT openChosen(path); };
        const QString name = QFileInfo(file.path).completeBaseName();
        if (&file == &files.front()) {
            card->add(label(name.toStdString(), Text::Strong));
            card->add(label(file.standing.toStdString(), Text::Muted));
            card->add(withRole(button(tr("Continue  ⏎"), "continue", open), "main"));
            for (const auto key : {Qt::Key_Return, Qt::Key_Enter}) new QShortcut(key, this, open);
        } else {
            const QString text = literal((name + '\n' + file.standing).toStdString());
            setPlainToolTip(card->add(withRole(button(text, "recent", open), "row")),
                            file.path.toStdString());
        }
    }
    card->layout()->addItem(new QSpacerItem(0, 10, QSizePolicy::Minimum, QSizePolicy::Expanding));
    card->add(button(tr("Open a campaign…"), "browse", [this] { Q_EMIT browseChosen(); }));
    card->add(button(tr("A scenario or encounter file…"), "scenarioFile",
                     [this] { Q_EMIT scenarioFileChosen(); }));
    return card;
}

QWidget* StartPage::makeWorkshops(const Library& library) {
    auto* card = new Card("Make your own", Text::Heading);
    card->setFixedWidth(300);
    card->add(button(tr("A world of your own…"), "newWorld",
                     [this] { Q_EMIT mapWanted(MapSource::Seed); }));
    card->add(button(tr("Move in a campaign from paper…"), "fromPaper",
                     [this] { Q_EMIT mapWanted(MapSource::Picture); }));
    const auto opener = [this, library](auto open) {
        return [this, library, open] {
            try {
                open(library.rules(), this,
                     [this, rules = library.rulesText()](const Encounter& encounter) {
                         Q_EMIT fightChosen({encounter, rules, {true, false}});
                     });
            } catch (const Refusal& refusal) {
                Q_EMIT failed(refusal.what());
            }
        };
    };
    card->add(button(tr("Set up a battle…"), "newBattle", opener(openBattleDesigner)));
    card->add(button(tr("Build fleets in the shipyard…"), "openShipyard", opener(openShipyard)));
    return card;
}

QWidget* StartPage::makeScenario(const std::string& name, Setup setup) {
    const auto shared = std::make_shared<Setup>(std::move(setup));
    auto* card = new Card;
    card->setObjectName(qs(name));
    card->add(new Picture(shared));
    card->add(label(fmt::format("{}, {}", shared->scenario.title, yearText(shared->scenario.year)),
                    Text::Heading));
    card->add(label(shared->scenario.summary))->setFont(serif(17));
    card->add(label("You command, and the computer plays the rest:", Text::Muted));

    auto* sides = new QWidget;
    auto* grid = new QGridLayout(sides);
    grid->setContentsMargins({});
    for (Kingdom& kingdom : shared->state.kingdoms) {
        const int place = kingdom.id.value - 1;
        auto* box = new QCheckBox(literal(fmt::format(
            "{}, {}", kingdom.name, shipsText(strengthOf(shared->state, kingdom.id).ships))));
        box->setObjectName(qs(kingdom.name));
        box->setIcon(emblemIcon(kingdom));
        connect(box, &QCheckBox::toggled, this,
                [shared, &kingdom](bool on) { kingdom.player = on; });
        box->setChecked(place == 0);
        grid->addWidget(box, place / 2, place % 2);
    }
    card->add(sides);
    card->layout()->addItem(new QSpacerItem(0, 4, QSizePolicy::Minimum, QSizePolicy::Expanding));
    auto* fog = new QCheckBox(tr("Fog of war"));
    fog->setObjectName("fog");
    connect(fog, &QCheckBox::toggled, this, [shared](bool on) { shared->state.status().fog = on; });
    card->addRow(
        {fog, nullptr,
         button(tr("Edit…"), "editScenario", [this, shared] { Q_EMIT editChosen(*shared); }),
         withRole(button(tr("Begin"), "begin", [this, shared] { Q_EMIT beginChosen(*shared); }),
                  "main")});
    return card;
}

QWidget* StartPage::makeFooter() {
    QLabel* where = label("", Text::Muted);
    where->setWordWrap(false);
    const auto say = [where] {
        where->setText(
            tr("New campaigns are kept in %1").arg(QDir::toNativeSeparators(campaignFolder())));
    };
    say();
    auto* footer = new QWidget;
    footer->setLayout(row({nullptr, where,
                           button(tr("Change…"), "folder",
                                  [this, say] {
                                      const QString folder = QFileDialog::getExistingDirectory(
                                          this, tr("Keep new campaigns in"), campaignFolder());
                                      if (!folder.isEmpty()) setCampaignFolder(folder);
                                      say();
                                  }),
                           nullptr}));
    return footer;
}

} // namespace periplus::ui
