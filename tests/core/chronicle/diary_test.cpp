#include "core/chronicle/tales.h"
#include "core/chronicle/words.h"
#include "core/formats/diary_text.h"
#include "core/formats/note_text.h"
#include "core/game/story.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/paint/ink.h"

namespace periplus::test {
namespace {

using Block = Diary::Block;

LogEntry told(int id, Weight weight, const std::string& sentence, Event event) {
    return {id, {}, weight, sentence, std::move(event)};
}

QStringList talesFrom(const std::vector<LogEntry>& events) {
    QStringList texts;
    for (const Tale& tale : talesOf(phrases(), scenario("punic", 0).state, {}, events, {}))
        texts << ui::qs(tale.text);
    return texts;
}

QString textOf(const Diary& diary) {
    return ui::qs(toMarkdown(diary));
}

Block firstWith(const Diary& diary, const std::string& words) {
    for (const Block& block : diary.blocks)
        if (block.text.find(words) != std::string::npos) return block;
    refuse("No block has {}.", words);
}

Game afterALoss(const Sandbox& sandbox) {
    Game game = sandbox.begin(scenario("punic", 1, "Rome"));
    game.act(action::Lose{{}, {1}, 3, {}, Cause::Storm, "Off Camarina."});
    return game;
}

} // namespace

class DiaryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGreatestStoryComesFirstAndInItsOwnOrder() {
        QCOMPARE(
            talesFrom(
                {told(1, Weight::Great, "Gale.",
                      {.kind = VoyageEvent::StormOnBeach, .fleet = {1}, .ships = 2}),
                 told(2, Weight::Minor, "Sailed.",
                      {.kind = VoyageEvent::Sailed, .fleet = {2}, .path = {{1}, {2}}}),
                 told(3, Weight::Great, "Rocks.",
                      {.kind = VoyageEvent::StormOnRocks, .fleet = {2}, .ships = 1}),
                 told(4, Weight::Great, "Battle.",
                      {.kind = BattleEvent::Victory, .fleet = {3}, .otherFleet = {2}, .ships = 4}),
                 told(5, Weight::Great, "Fame.", {.kind = CommandEvent::Famous})}),
            QStringList({"Rocks. Battle. Fame.", "Gale."}));
    }

    void aQuietSeasonIsOneLine() {
        std::vector<LogEntry> events;
        for (int fleet = 1; fleet <= 9; ++fleet)
            events.push_back(told(fleet, Weight::Minor, fmt::format("{}.", fleet),
                                  {.kind = VoyageEvent::Sailed, .fleet = {fleet}, .ships = fleet}));
        QCOMPARE(talesFrom(events), QStringList{"8. 9."});
        QCOMPARE(talesFrom({}).size(), 1);
        VERIFY_HAS(talesFrom({told(1, Weight::Notable, "",
                                   {.kind = WinterEvent::Built, .kingdom = {1}, .ships = 1}),
                              told(2, Weight::Notable, "",
                                   {.kind = WinterEvent::Built, .kingdom = {2}, .ships = 3}),
                              told(3, Weight::Notable, "",
                                   {.kind = WinterEvent::Built, .kingdom = {1}, .ships = 4})})
                       .join('|'),
                   "5 ships for Rome and 3 for Carthage.");
    }

    void ordinalsAreEnglish() {
        for (const auto& [number, word] : std::map<int, std::string>{
                 {3, "third"}, {13, "13th"}, {21, "21st"}, {42, "42nd"}, {111, "111th"}})
            QCOMPARE(ordinalText(number), word);
    }

    void aRewordingOutlastsUndoAndLeavesLaterEventsTheirOwnWords() {
        const Sandbox sandbox;
        Game game = afterALoss(sandbox);
        Note rewording = firstWith(game.diary(), "Camarina").note.value();
        rewording.text = "The pilots had warned us.";
        game.putNote(rewording);
        game.act(action::Lose{{}, {1}, 2, {}, Cause::Other, "Dry rot."});
        VERIFY_HAS(textOf(sandbox.open().diary()), "The pilots had warned us.");
        VERIFY_HAS(textOf(game.diary()), "Dry rot.");
        QVERIFY(!textOf(game.diary()).contains("Camarina"));

        game.undo(2);
        VERIFY_HAS(textOf(game.diary()).section("paths not taken", 1), "The pilots had warned us.");
        game.redo();
        QVERIFY(!textOf(game.diary()).contains("paths not taken"));
    }

    void whatIsHiddenOrRemovedIsKeptButNotPublished() {
        const Sandbox sandbox;
        Game game = afterALoss(sandbox);
        Note hiding = firstWith(game.diary(), "Camarina").note.value();
        hiding.hidden = true;
        game.putNote(hiding);
        game.putNote({.text = "Second thoughts", .removed = true});
        for (const std::string words : {"Camarina", "Second thoughts"}) {
            QVERIFY(!textOf(bookOf(game)).contains(ui::qs(words)));
            VERIFY_HAS(textOf(game.diary({.forEditing = true})), ui::qs(words));
        }
    }

    void markdownWorksInANoteAndHtmlDoesNot() {
        const std::string note = "# Day *one*\n<script>x()</script>\n\n<b>b</b> [a](javascript:x) "
                                 "[w](https://example.org/]) ![p](file:///secret) [url=x]";
        const QString html = ui::qs(noteAsHtml("On <i>", note));
        VERIFY_HAS(html, "<strong>On &lt;i&gt;:</strong> <strong>Day <em>one</em></strong>");
        VERIFY_HAS(html, "&lt;script&gt;x()");
        VERIFY_HAS(html, "&lt;b&gt;b&lt;/b&gt; a (javascript:x) <a href=\"https://example.org/");
        QVERIFY(!html.contains("<img") && html.count("<a ") == 1);
        QCOMPARE(noteAsHtml("", noteAsMarkdown("", note)), noteAsHtml("", note));
        const QString bbcode = ui::qs(noteAsBbcode("", note));
        VERIFY_HAS(bbcode, "[b]Day [i]one[/i][/b]");
        VERIFY_HAS(bbcode, "[url=https://example.org/%5D]w[/url]");
        QVERIFY(!bbcode.contains("[url=x]"));
        QVERIFY(noteAsHtml("", std::string(5000, '>') + "deep").find("blockquote") ==
                std::string::npos);
    }

    void searchFindsOtherFormsOfAWordAndOnlyThisBranch() {
        const Sandbox sandbox;
        Game game = afterALoss(sandbox);
        game.addNote("Storms off Mýlae AND \"more");
        const auto found = [&](const std::string& words) {
            return game.ask(&Annals::search, words, 10).size();
        };
        QCOMPARE(found("storm"), 2);
        QCOMPARE(found("camar STORMS"), 1);
        QCOMPARE(found("mylae and \"more"), 1);
        for (const std::string syntax : {"\"", "*", "NOT", "names:s1", "(", "s1", " "})
            QCOMPARE(found(syntax), 0);
        game.undo();
        QCOMPARE(found("camarina"), 0);
    }

    void theSunkAndTheDeadHaveBiographies() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 3));
        game.advance(60);
        int gone = 0;
        for (const Ship& ship : everIn<Ship>(game, {.most = 1000})) {
            const Diary life = biographyOf(game, Subject::of(ship.id));
            VERIFY_HAS(ui::qs(life.blocks.front().text),
                       ship.fate ? ui::qs(phrases().fates.at(nameOf(*ship.fate))) : "sails with");
            if (ship.fate) VERIFY_HAS(ui::qs(life.blocks.back().text), ui::qs(ship.name));
            const std::vector<LogEntry> events = game.ask(&Annals::mentions, Subject::of(ship.id));
            QCOMPARE(std::ranges::count_if(
                         events, [](const LogEntry& entry) { return isBattle(entry.event.kind); }),
                     ship.battles);
            gone += int{ship.fate.has_value()};
        }
        QVERIFY(gone > 50);

        const Leader leader = *game.state().leaders.begin();
        game.act(action::EditLeader{.leader = leader.id, .fate = LeaderFate::Died});
        game.addNote("Much missed", Subject::of(leader.id), leader.name);
        const QString life = textOf(biographyOf(game, Subject::of(leader.id)));
        VERIFY_HAS(life, ui::qs(leader.name + " was "));
        VERIFY_HAS(life, "Much missed");
    }

    void aSpanOfYearsHasOnlyThoseAndTheDiceIfAsked() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 3));
        game.advance(16);
        const Span span = seasonsOfYears(game, -263, -262);
        QCOMPARE(span, (Span{4, 11}));
        const QString plain = textOf(bookOf(game, {span}));
        QVERIFY(plain.contains("## 263 BC") && plain.contains("## 262 BC") &&
                !plain.contains("## 264") && !plain.contains("## 261"));
        QVERIFY(!plain.contains("D6 shows"));
        VERIFY_HAS(textOf(bookOf(game, {span, true})), "D6 shows");
        VERIFY_REFUSED(seasonsOfYears(game, 263, {}), "It covers 264 to 260 BC");
    }
};

PERIPLUS_SUITE(DiaryTest)

} // namespace periplus::test

#include "diary_test.moc"
