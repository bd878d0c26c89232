<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>all pairs uses no cells</source>
        <translation>総当たりはセルを使いません</translation>
    </message>
    <message>
        <source>zoom in to see every cell</source>
        <translation>拡大するとすべてのセルが見えます</translation>
    </message>
    <message>
        <source>%1 u</source>
        <translation>%1 u</translation>
    </message>
    <message>
        <source>before the change</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>%1 u/s</source>
        <translation>%1 u/s</translation>
    </message>
    <message>
        <source>missile shot down</source>
        <translation>ミサイル撃墜</translation>
    </message>
    <message>
        <source>%1: destroyed</source>
        <translation>%1: 撃破された</translation>
    </message>
    <message>
        <source>shot down</source>
        <translation>撃墜</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>it could not be saved: %1. Nothing on disk has changed.</source>
        <translation>保存できませんでした: %1。ディスク上の内容は変わっていません。</translation>
    </message>
</context>
<context>
    <name>AuditText</name>
    <message>
        <source>No file gives it, so %1 stands in.</source>
        <translation>どのファイルにもないため、仮に %1 を使います。</translation>
    </message>
    <message>
        <source>Its unit is a guess: %1 gives %2.</source>
        <translation>単位は推測です: %1 は %2 になります。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not in the folder, so its mount stays empty.</source>
        <translation>%1 の %2 行目: %3 がフォルダーにないため、そのマウントは空のままです。</translation>
    </message>
    <message>
        <source>No file gives it a weapon.</source>
        <translation>どのファイルも武器を与えていません。</translation>
    </message>
    <message>
        <source>It lists more than the limit of %1 mounts.</source>
        <translation>マウントが上限の %1 基を超えています。</translation>
    </message>
    <message>
        <source>Its gun has %1 muzzles. Only its script says whether they fire together, so it has one mount.</source>
        <translation>砲口が %1 個あります。同時に撃つかどうかはスクリプトでしか分からないため、マウントは 1 基にしました。</translation>
    </message>
    <message>
        <source>Its shots fly at %1, and %2, which carries it, at %3.</source>
        <translation>弾の速度は %1 ですが、これを搭載する %2 の速度は %3 です。</translation>
    </message>
    <message>
        <source>%1, line %2: it is %3, and is left out.</source>
        <translation>%1 の %2 行目: 値は %3 ですが、使われていません。</translation>
    </message>
    <message>
        <source>The recipe gives it %1, which is not in the folder.</source>
        <translation>レシピは %1 を持たせますが、フォルダーにありません。</translation>
    </message>
    <message>
        <source>It takes %1 s to fly its own length.</source>
        <translation>自分の全長を進むのに %1 秒かかります。</translation>
    </message>
    <message>
        <source>%1 acts for a time and fires no shot, so it is left out as a skill.</source>
        <translation>%1 は一定時間だけ働き、弾を撃たないため、スキルとして除外しました。</translation>
    </message>
    <message>
        <source>%1 fires only when something touches it, and is left out.</source>
        <translation>%1 は何かが触れたときにだけ撃つため、除外しました。</translation>
    </message>
    <message>
        <source>No file gives it a weapon, so those that %1 equips at the start stand in.</source>
        <translation>どのファイルも武器を与えていないため、%1 が開始時に装備する武器を仮に使います。</translation>
    </message>
    <message>
        <source>It takes %1 s to cross the game&apos;s screen.</source>
        <translation>ゲームの画面を横切るのに %1 秒かかります。</translation>
    </message>
    <message>
        <source>It flies %1 lengths of the largest ship a second.</source>
        <translation>1 秒間に、最大の機体の全長の %1 倍を進みます。</translation>
    </message>
    <message>
        <source>One script holds %1 kinds of shot. Only its code says whether they fire together, so each has a mount.</source>
        <translation>1 つのスクリプトに弾が %1 種類あります。同時に撃つかどうかはコードでしか分からないため、それぞれにマウントを設けました。</translation>
    </message>
    <message>
        <source>%1: %2 can be hit or can fire, but does not look like a ship, and is left out.</source>
        <translation>%1: %2 は被弾または射撃ができますが、機体には見えないため除外しました。</translation>
    </message>
    <message>
        <source>Only a script says when %1 takes another weapon&apos;s place, so it is left out.</source>
        <translation>%1 がいつ別の武器と入れ替わるかはスクリプトにしか書かれていないため、除外しました。</translation>
    </message>
    <message>
        <source>Its %1 is dealt only by touch, so it makes no gun and is left out.</source>
        <translation>%1 は接触したときにだけ与えられるため、銃とはせず除外しました。</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>%1 も同様です。</translation>
    </message>
    <message>
        <source>%1 fires shots of its own, which are left out.</source>
        <translation>%1 は自らも弾を撃ちますが、その弾は除外しました。</translation>
    </message>
    <message>
        <source>%1: nothing refers to this copy of %2, so it is left out.</source>
        <translation>%1: %2 のコピーですが、どこからも参照されていないため、除外しました。</translation>
    </message>
    <message>
        <source>It has the scripts of a ship in %1, so one of the two may be an old copy.</source>
        <translation>%1 の機体とスクリプトが同じなので、どちらかは古いコピーかもしれません。</translation>
    </message>
    <message>
        <source>%1, line %2: its script can also move it at %3, which is left out.</source>
        <translation>%1 の %2 行目: スクリプトは %3 で動かすこともありますが、この値は除外しました。</translation>
    </message>
    <message>
        <source>Its guns point %1° aside. No file says which way their shots are drawn, so they may be out by a quarter turn.</source>
        <translation>銃は %1° 横を向いています。弾の絵の向きはどのファイルにもないため、90° ずれているかもしれません。</translation>
    </message>
    <message>
        <source>%1 fires only once another script unlocks it, so it gets no mount.</source>
        <translation>%1 は別のスクリプトが解除するまで撃たないため、マウントには載せていません。</translation>
    </message>
    <message>
        <source>Its timer %1 may fire it less often than its gun allows, and is left out.</source>
        <translation>タイマー %1 のために銃の性能より撃つ頻度が低いかもしれませんが、このタイマーは除外しました。</translation>
    </message>
    <message>
        <source>%1: %2 is this level&apos;s own copy of the player in %3, so it is left out.</source>
        <translation>%1: %2 は %3 のプレイヤーをこのレベル用に複製したものなので、除外しました。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 is 0, so it cannot turn toward a target.</source>
        <translation>%1 が 0 なので、目標に向けて旋回できません。</translation>
    </message>
    <message>
        <source>%1 only spins something one way, so it may not be how fast the ship steers.</source>
        <translation>%1 は何かを一方向に回すだけなので、機体の旋回速度ではないかもしれません。</translation>
    </message>
    <message>
        <source>%1, line %2: the script puts another value in the place of %3.</source>
        <translation>%1 の %2 行目: スクリプトが %3 を別の値に置き換えます。</translation>
    </message>
    <message>
        <source>%1: %2 is only a template for ships such as that in %3, so it is left out.</source>
        <translation>%1: %2 は %3 などの機体のひな形にすぎないため、除外しました。</translation>
    </message>
    <message>
        <source>%1: no level in the build has %2, and the player is in %3, so it is left out.</source>
        <translation>%1: %2 はビルドのどのレベルにもなく、プレイヤーは %3 にあるため、除外しました。</translation>
    </message>
    <message>
        <source>With this ship&apos;s values, its script never fires %1, so that gets no mount.</source>
        <translation>この機体の値ではスクリプトが %1 を撃つことはないため、マウントには載せていません。</translation>
    </message>
    <message>
        <source>No level in the build has these ships, so they may be old: %1.</source>
        <translation>次の機体はビルドのどのレベルにもないため、古いものかもしれません: %1。</translation>
    </message>
    <message>
        <source>Only its script says where each of its %1 shots goes, so all fly straight ahead.</source>
        <translation>%1 発の弾がそれぞれどこへ飛ぶかはスクリプトにしか書かれていないため、すべて正面に飛ばします。</translation>
    </message>
    <message>
        <source>%1: %2 is a plug-in&apos;s, and the game does not refer to it, so it is left out.</source>
        <translation>%1: %2 はプラグインのもので、ゲームから参照されていないため、除外しました。</translation>
    </message>
    <message>
        <source>%1, line %2: the script works another number out of %3, and that is not followed.</source>
        <translation>%1 の %2 行目: スクリプトは %3 から別の値を計算しますが、この計算は反映していません。</translation>
    </message>
    <message>
        <source>%1 is not used where the shot is made, and the shot has a damage of its own, which is %2.</source>
        <translation>%1 は弾を生成する箇所では使われておらず、弾には独自のダメージ %2 があります。</translation>
    </message>
    <message>
        <source>%1 counts a loop that waits, so those shots may come one after another.</source>
        <translation>%1 は待機を挟むループの回数なので、弾は同時ではなく順に発射されるかもしれません。</translation>
    </message>
    <message>
        <source>%1 may be only a limit or a boost, since its script also has %2, which is %3.</source>
        <translation>スクリプトには %2（値は %3）もあるため、%1 は上限かブースト時の速度にすぎないかもしれません。</translation>
    </message>
    <message>
        <source>Its speed is 0, but a script may move it by %1.</source>
        <translation>速度は 0 ですが、スクリプトが %1 で動かしているかもしれません。</translation>
    </message>
    <message>
        <source>%1 fires only at pickups, so it gets no mount.</source>
        <translation>%1 はアイテムだけを狙って撃つため、マウントには載せていません。</translation>
    </message>
    <message>
        <source>These are only templates, and are here as the bases of their variants: %1.</source>
        <translation>次の機体はひな形にすぎず、派生型のベースとして取り込みます: %1。</translation>
    </message>
    <message>
        <source>%1: the recipe says that %2 is no ship, so it is left out.</source>
        <translation>%1: レシピで %2 は機体ではないとされているため、除外しました。</translation>
    </message>
    <message>
        <source>%1 has no shot, and no script reads its rate of fire, so it makes no gun.</source>
        <translation>%1 には弾がなく、発射レートを読むスクリプトもないため、砲にはしていません。</translation>
    </message>
    <message>
        <source>Its script picks from the list %1, so only the first weapon in that gets a mount.</source>
        <translation>スクリプトがリスト %1 から選んで使うため、その最初の武器だけをマウントに載せています。</translation>
    </message>
    <message>
        <source>With this ship&apos;s values, its script never uses %1.</source>
        <translation>この機体の値では、スクリプトは %1 を使いません。</translation>
    </message>
    <message>
        <source>The loop that fires it has waits of its own, and does not use %1.</source>
        <translation>これを撃つループには独自の待ち時間があり、%1 は使われていません。</translation>
    </message>
    <message>
        <source>A loop runs once more than %1 says, so it may fire one more shot.</source>
        <translation>ループが %1 より 1 回多く回るため、弾が 1 発多いかもしれません。</translation>
    </message>
    <message>
        <source>It has %1 parts that each have their own %2, which makes %3 in all. Only one counts.</source>
        <translation>それぞれに %2 を持つ部位が %1 個あり、合計は %3 です。数えているのは 1 つだけです。</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>%1 In %2.</source>
        <translation>%1 単位は %2 です。</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Several kinds</source>
        <translation>複数の種類に共通</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>毎秒ダメージ</translation>
    </message>
    <message>
        <source>The damage of one mount a second, if everything hits and energy is no limit.</source>
        <translation>すべて命中し、エネルギーの制限がないときの、マウント1基の毎秒ダメージです。</translation>
    </message>
    <message>
        <source>Carried by</source>
        <translation>搭載機数</translation>
    </message>
    <message>
        <source>How many ships carry it.</source>
        <translation>この武器を搭載している機体の数です。</translation>
    </message>
    <message>
        <source>How far its farthest weapon gets from the centre of the still ship. A missile that needs a lock is held to the lock range.</source>
        <translation>静止した機体の中心から、最も遠くまで届く武器の射程です。ロックが必要なミサイルはロック距離までです。</translation>
    </message>
    <message>
        <source>How far it gets from its mount on a still ship. A ship&apos;s lock circle may hold a missile to less.</source>
        <translation>静止した機体のマウントからの射程です。ミサイルは機体のロック円によって、これより短くなることがあります。</translation>
    </message>
    <message>
        <source>Time and energy</source>
        <translation>時間とエネルギー</translation>
    </message>
    <message>
        <source>%1, times</source>
        <translation>%1（乗算）</translation>
    </message>
    <message>
        <source>%1, plus</source>
        <translation>%1（加算）</translation>
    </message>
    <message>
        <source>How many ships have it as a part or an ability.</source>
        <translation>パーツまたはアビリティとして持つ機体の数です。</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Its weapons and abilities.</source>
        <translation>搭載している武器とアビリティです。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Your own words for its kind, such as a tier or a faction, with commas between. The toolbar can then show only the ships of one tag.</source>
        <translation>ティアや勢力など、種類を表す言葉をコンマで区切って付けます。ツールバーで、ひとつのタグの機体だけを表示できます。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>変更前: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>変更後: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>within the noise</source>
        <translation>誤差の範囲内</translation>
    </message>
</context>
<context>
    <name>ConditionText</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>overheated</source>
        <translation>オーバーヒート</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>見えない</translation>
    </message>
</context>
<context>
    <name>ConversionText</name>
    <message>
        <source>It turns %1° a second.</source>
        <translation>旋回は毎秒 %1° になります。</translation>
    </message>
    <message>
        <source>It fires %1 times a second.</source>
        <translation>毎秒 %1 回の射撃になります。</translation>
    </message>
    <message>
        <source>What it fires lasts %1 s.</source>
        <translation>弾の寿命が %1 秒になります。</translation>
    </message>
    <message>
        <source>It takes %1 s to reach its top speed.</source>
        <translation>最高速度に達するまで %1 秒かかります。</translation>
    </message>
</context>
<context>
    <name>Curves</name>
    <message>
        <source>u/s</source>
        <translation>u/s</translation>
    </message>
    <message>
        <source>Velocity (u/s)</source>
        <translation>速度 (u/s)</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>pairs tested</source>
        <translation>判定ペア数</translation>
    </message>
    <message>
        <source>all pairs</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>Hull and shield</source>
        <translation>船体とシールド</translation>
    </message>
    <message>
        <source>your hull</source>
        <translation>自機の船体</translation>
    </message>
    <message>
        <source>your shield</source>
        <translation>自機のシールド</translation>
    </message>
    <message>
        <source>enemy hull</source>
        <translation>敵の船体</translation>
    </message>
    <message>
        <source>enemy shield</source>
        <translation>敵のシールド</translation>
    </message>
    <message>
        <source>you</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Polling cost</source>
        <translation>ポーリングコスト</translation>
    </message>
    <message>
        <source>µs a tick to find hits</source>
        <translation>命中判定の µs / ティック</translation>
    </message>
    <message>
        <source>Polling is the search, in each tick, for the shots that hit something. This is the time that it takes, in millionths of a second.</source>
        <translation>ポーリングとは、何かに当たった弾をティックごとに探す処理です。このグラフはその所要時間をマイクロ秒で示します。</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>your game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The speed of the ship in your game, and of the model when it is given the same input.</source>
        <translation>ゲーム内の機体の速さと、同じ入力を与えたモデルの速さです。</translation>
    </message>
    <message>
        <source>%1 of %2 pairs tested</source>
        <translation>%2 ペア中 %1 を判定</translation>
    </message>
    <message>
        <source>%1, cells of %2 u</source>
        <translation>%1、セル %2 u</translation>
    </message>
</context>
<context>
    <name>DefinitionFormat</name>
    <message>
        <source>a ship has no group %1. Put the weapon in &quot;weapons&quot;, and its id in the ship&apos;s &quot;mounts&quot;.</source>
        <translation>機体にグループ%1はありません。武器は &quot;weapons&quot; に書き、そのIDを機体の &quot;mounts&quot; に入れてください。</translation>
    </message>
    <message>
        <source>its &quot;base&quot; is %1, and the bases from there go round in a ring.</source>
        <translation>&quot;base&quot; は %1 ですが、そこからのベースが循環しています。</translation>
    </message>
    <message>
        <source>the values of its &quot;base&quot; %1 are in the group %2, so its own must be too.</source>
        <translation>&quot;base&quot; の %1 の値はグループ %2 にあるので、同じグループにする必要があります。</translation>
    </message>
    <message>
        <source>a weapon needs exactly one of the groups &quot;gun&quot;, &quot;missile&quot;, &quot;beam&quot; and &quot;bay&quot;.</source>
        <translation>武器には &quot;gun&quot;、&quot;missile&quot;、&quot;beam&quot;、&quot;bay&quot; のグループのうち 1 つだけが必要です。</translation>
    </message>
</context>
<context>
    <name>DefinitionText</name>
    <message>
        <source>A preset holds at most %1 ships and as many weapons. Import fewer rows.</source>
        <translation>プリセットに入る機体と武器は、それぞれ %1 個までです。インポートする行を減らしてください。</translation>
    </message>
</context>
<context>
    <name>DesignText</name>
    <message>
        <source>It is now another kind of weapon. Delete it, and import it again.</source>
        <translation>武器の種類が変わりました。削除してから、もう一度インポートしてください。</translation>
    </message>
</context>
<context>
    <name>DifferenceText</name>
    <message>
        <source>Ship</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>To replay it exactly, start with: %1.</source>
        <translation>正確に再現するには、次の値で始めてください: %1。</translation>
    </message>
    <message>
        <source>These have been added, removed or replaced since it was flown: %1.</source>
        <translation>飛行後に追加、削除、または交換されたもの: %1。</translation>
    </message>
    <message>
        <source>%1, and pinned %2</source>
        <translation>%1（ピン留め時は %2）</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>at %1, %2; radius %3, gravity %4, damage %5</source>
        <translation>位置 %1, %2、半径 %3、重力 %4、ダメージ %5</translation>
    </message>
    <message>
        <source>mount %1</source>
        <translation>マウント %1</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Obstacle %1</source>
        <translation>障害物 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>DuelFolder</name>
    <message>
        <source>this folder cannot be made.</source>
        <translation>このフォルダーを作成できません。</translation>
    </message>
</context>
<context>
    <name>EffectText</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>flown as %1, with %2</source>
        <translation>%2 込みで %1</translation>
    </message>
    <message>
        <source>%1 during %2</source>
        <translation>%2 の発動中は %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 へ</translation>
    </message>
    <message>
        <source>It changes nothing yet.</source>
        <translation>まだ何も変えません。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>A variant of %1</source>
        <translation>%1 の派生型</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>パーツ: %1</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>アビリティ: %1</translation>
    </message>
</context>
<context>
    <name>EnvelopeText</name>
    <message>
        <source>cannot be dodged</source>
        <translation>回避不能</translation>
    </message>
    <message>
        <source>no escape</source>
        <translation>逃走不能</translation>
    </message>
    <message>
        <source>dead zone</source>
        <translation>死角</translation>
    </message>
    <message>
        <source>reach at matched speed</source>
        <translation>同速での射程</translation>
    </message>
</context>
<context>
    <name>ExchangeText</name>
    <message>
        <source>line %1, %2: %3</source>
        <translation>%1 行目、%2: %3</translation>
    </message>
    <message>
        <source>the preset&apos;s value has no finite counterpart here. Nothing was written.</source>
        <translation>プリセットの値に対応する有限の値がありません。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>the sheet has no decimals to show how to write %1. Link it again, and say which decimal mark it has.</source>
        <translation>シートに小数がないため、%1 の書き方が分かりません。リンクし直して、小数点の記号を指定してください。</translation>
    </message>
    <message>
        <source>%1 has shown only whole numbers. If the game keeps it as an integer, it cannot hold %2.</source>
        <translation>%1 にはこれまで整数しかありません。ゲームが整数として扱う場合、%2 は保持できません。</translation>
    </message>
    <message>
        <source>it disagrees with another link of %1.</source>
        <translation>%1 の別のリンクと値が食い違っています。</translation>
    </message>
    <message>
        <source>it makes %1 %2, which that cannot be. Its range is %3 to %4.</source>
        <translation>%1 が %2 になりますが、この値は使えません。範囲は %3～%4 です。</translation>
    </message>
    <message>
        <source>two links want different values here. Nothing was written.</source>
        <translation>2 つのリンクがここに異なる値を書こうとしています。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>it is declared as an integer, and cannot hold %1. Round the value, or make it a float. Nothing was written.</source>
        <translation>整数として宣言されているため、%1 は入りません。値を丸めるか、float にしてください。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>this may be a list of integers, which Unity writes in hexadecimal. A number would spoil it.</source>
        <translation>これは Unity が16進数で書いた整数のリストかもしれません。数値を書くと壊れます。</translation>
    </message>
    <message>
        <source>it has changed from %1 to %2 since the last pull.</source>
        <translation>前回の取り込みの後、%1 から %2 に変わっています。</translation>
    </message>
    <message>
        <source>it has never been pulled.</source>
        <translation>一度も取り込まれていません。</translation>
    </message>
    <message>
        <source>It stays so; pull to take it.</source>
        <translation>そのままにします。使うには取り込んでください。</translation>
    </message>
    <message>
        <source>Check the scale of %1. %2</source>
        <translation>%1 の倍率を確認してください。%2</translation>
    </message>
    <message>
        <source>%1 The preset&apos;s %2 has changed too.</source>
        <translation>%1 プリセットの %2 も変わっています。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>何も書き込んでいません。</translation>
    </message>
    <message>
        <source>%1 overrides %2 of %3 with %4, so the new value will not show there.</source>
        <translation>%1 が %3 の %2 を %4 で上書きしているため、そこには新しい値が反映されません。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>These take their values from the same numbers, and change too: %1.</source>
        <translation>次の値は同じ数値から決まるため、一緒に変わります: %1。</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>this file is not one that Driftlab exported, so nothing was written. Choose a folder of its own.</source>
        <translation>このファイルは Driftlab が書き出したものではないため、何も書き込んでいません。専用のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>the folder could not be made.</source>
        <translation>フォルダーを作成できませんでした。</translation>
    </message>
    <message>
        <source>a demo is a Godot project. Choose Godot 4 or Godot 3 for it.</source>
        <translation>デモは Godot のプロジェクトです。Godot 4 か Godot 3 を選んでください。</translation>
    </message>
    <message>
        <source>the bay %1</source>
        <translation>格納庫 %1</translation>
    </message>
    <message>
        <source>the obstacles and their gravity</source>
        <translation>障害物とその重力</translation>
    </message>
    <message>
        <source>collisions between ships and their ram damage</source>
        <translation>機体どうしの衝突と体当たりダメージ</translation>
    </message>
    <message>
        <source>The scripts leave these to your engine: %1.</source>
        <translation>次のものはスクリプトに含まれず、エンジン側に任せます: %1。</translation>
    </message>
</context>
<context>
    <name>FieldText</name>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>it nests deeper than the limit of %1.</source>
        <translation>入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>the names of a number are longer than the limit of %1 bytes.</source>
        <translation>数値の名前が上限の %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 numbers.</source>
        <translation>数値が上限の %1 個を超えています。</translation>
    </message>
</context>
<context>
    <name>FileHeader</name>
    <message>
        <source>this is a scenario, but a preset is needed here.</source>
        <translation>これはシナリオですが、ここではプリセットが必要です。</translation>
    </message>
    <message>
        <source>this is a preset, but a scenario is needed here.</source>
        <translation>これはプリセットですが、ここではシナリオが必要です。</translation>
    </message>
    <message>
        <source>it is of a newer version (%1) than this Driftlab reads (%2). Update Driftlab to open it.</source>
        <translation>ファイルのバージョン (%1) が、この Driftlab で読めるもの (%2) より新しくなっています。Driftlab を更新してください。</translation>
    </message>
    <message>
        <source>it has no &quot;format&quot;, so it is not a Driftlab file. A preset starts with &quot;format&quot;: &quot;driftlab-preset&quot;, &quot;version&quot;: 3, and a scenario with &quot;driftlab-scenario&quot;.</source>
        <translation>&quot;format&quot; がないため、Driftlab のファイルではありません。プリセットは &quot;format&quot;: &quot;driftlab-preset&quot;, &quot;version&quot;: 3 で、シナリオは &quot;driftlab-scenario&quot; で始まります。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it would be larger than the limit of 64 MiB.</source>
        <translation>上限の 64 MiB を超えてしまいます。</translation>
    </message>
    <message>
        <source>it was not saved, because it could not be opened again</source>
        <translation>開き直せない内容のため、保存しませんでした</translation>
    </message>
</context>
<context>
    <name>FolderText</name>
    <message>
        <source>there is no such folder.</source>
        <translation>そのようなフォルダーはありません。</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files. Choose the game&apos;s own folder.</source>
        <translation>ファイル数が上限の %1 を超えています。ゲーム自体のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>空です。</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>this is not a formula (%1).</source>
        <translation>これは数式ではありません (%1)。</translation>
    </message>
    <message>
        <source>all of a formula must be multiplied by @mass, or divided by @speed.</source>
        <translation>数式の全体に @mass を掛けるか、全体を @speed で割ってください。</translation>
    </message>
</context>
<context>
    <name>GameFileText</name>
    <message>
        <source>this is a binary Godot file. Save it as .tres or .tscn.</source>
        <translation>これはバイナリ形式の Godot ファイルです。.tres か .tscn で保存してください。</translation>
    </message>
    <message>
        <source>this is a workbook. Save the sheet as CSV.</source>
        <translation>これはブックです。シートを CSV で保存してください。</translation>
    </message>
    <message>
        <source>Unity saved this as binary. In Project Settings &gt; Editor, set Asset Serialization to Force Text.</source>
        <translation>Unity がバイナリ形式で保存したファイルです。Project Settings &gt; Editor で Asset Serialization を Force Text にしてください。</translation>
    </message>
    <message>
        <source>its lines end in CR alone. Save it with LF or CRLF line ends.</source>
        <translation>改行が CR のみです。LF か CRLF で保存してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, for %2, fits several numbers. Give each row or item a name or id of its own.</source>
        <translation>%2 のリンク先「%1」に複数の数値が該当します。各行や項目に固有の名前か ID を付けてください。</translation>
    </message>
    <message>
        <source>Driftlab does not read %1 files. It reads %2.</source>
        <translation>Driftlab は %1 ファイルを読めません。読めるのは %2 です。</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try windows-1252 or Shift-JIS.</source>
        <translation>%1 は不明な文字コードです。windows-1252 か Shift-JIS を試してください。</translation>
    </message>
    <message>
        <source>it is not text. If it is UTF-16, save it with a byte-order mark, or as UTF-8.</source>
        <translation>テキストではありません。UTF-16 の場合は、BOM 付きか UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>this is not a kind of file that Driftlab reads, unless it is a sheet. If so, %1</source>
        <translation>表でなければ、Driftlab が読める種類のファイルではありません。表の場合: %1</translation>
    </message>
    <message>
        <source>there is no number at &quot;%1&quot; for %2.</source>
        <translation>%2 のリンク先「%1」に数値がありません。</translation>
    </message>
    <message>
        <source>Godot drops a line whose value is the default. Link to the default in the script, or change the value in Godot.</source>
        <translation>Godot は既定値と同じ値の行を削除します。スクリプト内の既定値にリンクするか、Godot で値を変えてください。</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>内容は %1 です。</translation>
    </message>
    <message>
        <source>Link that parameter again.</source>
        <translation>このパラメーターをリンクし直してください。</translation>
    </message>
    <message>
        <source>there are more than %1 rows, which is the limit of an import. Put those that you want into a file or a folder of their own.</source>
        <translation>行数がインポートの上限 %1 を超えています。必要な行だけを別のファイルかフォルダーに分けてください。</translation>
    </message>
</context>
<context>
    <name>GameImportText</name>
    <message>
        <source>the preset&apos;s recipe</source>
        <translation>プリセットのレシピ</translation>
    </message>
    <message>
        <source>no ship or weapon was found in it. A ship needs health and a speed or a weapon, in a file that Driftlab reads.</source>
        <translation>機体も武器も見つかりませんでした。機体には、Driftlab が読めるファイルに耐久値と、速度または武器が必要です。</translation>
    </message>
</context>
<context>
    <name>GameThingText</name>
    <message>
        <source>line %1: it inherits from %2, which is not in the folder.</source>
        <translation>%1 行目: 継承元の %2 がフォルダーにありません。</translation>
    </message>
    <message>
        <source>from here on, instances and parents are left out, since they add up to more than the limit of %1 values.</source>
        <translation>値の合計が上限の %1 を超えるため、ここから先のインスタンスと親は省きます。</translation>
    </message>
    <message>
        <source>line %1: this leads back to itself in a ring, and is left out.</source>
        <translation>%1 行目: 参照が循環しているため、省きます。</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message>
        <source>empty</source>
        <translation>弾切れ</translation>
    </message>
    <message>
        <source>reloading</source>
        <translation>装填中</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / 残り %2</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Destroyed at %1 s</source>
        <translation>%1 s に撃破されました</translation>
    </message>
    <message>
        <source>Press R to start again.</source>
        <translation>R でやり直せます。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>on</source>
        <translation>発動中</translation>
    </message>
    <message>
        <source>on for %1</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>ready in %1</source>
        <translation>再使用まで %1</translation>
    </message>
    <message>
        <source>needs energy</source>
        <translation>エネルギー不足</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>hold to charge</source>
        <translation>長押しでチャージ</translation>
    </message>
    <message>
        <source>charged</source>
        <translation>チャージ完了</translation>
    </message>
    <message>
        <source>overheated</source>
        <translation>オーバーヒート</translation>
    </message>
</context>
<context>
    <name>GodotText</name>
    <message>
        <source>a bracket closes that was never opened.</source>
        <translation>開いていない括弧が閉じられています。</translation>
    </message>
    <message>
        <source>a bracket is never closed.</source>
        <translation>括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>a string is never closed.</source>
        <translation>文字列が閉じられていません。</translation>
    </message>
    <message>
        <source>it does not start with &quot;[gd_scene&quot; or &quot;[gd_resource&quot;, as a Godot file in text form does.</source>
        <translation>テキスト形式の Godot ファイルは &quot;[gd_scene&quot; か &quot;[gd_resource&quot; で始まりますが、このファイルは違います。</translation>
    </message>
    <message>
        <source>expected &quot;name = value&quot;. Is this a merge conflict?</source>
        <translation>「名前 = 値」が必要です。マージの競合ではありませんか?</translation>
    </message>
    <message>
        <source>the scene that is embedded here is damaged.</source>
        <translation>ここに埋め込まれたシーンが壊れています。</translation>
    </message>
</context>
<context>
    <name>GroupFormat</name>
    <message>
        <source>a named missile has no &quot;launch&quot;. Its mount&apos;s &quot;trigger&quot; says when it launches.</source>
        <translation>名前付きのミサイルに &quot;launch&quot; はありません。発射のタイミングはマウントの &quot;trigger&quot; で決まります。</translation>
    </message>
</context>
<context>
    <name>GunText</name>
    <message>
        <source>second solution, %1 s</source>
        <translation>第 2 解、%1 s</translation>
    </message>
    <message>
        <source>impact in %1 s</source>
        <translation>%1 s 後に着弾</translation>
    </message>
    <message>
        <source>second solution, %1 s: too late</source>
        <translation>第 2 解、%1 s: 間に合わず</translation>
    </message>
    <message>
        <source>would meet in %1 s</source>
        <translation>%1 s 後に到達</translation>
    </message>
    <message>
        <source>or aim here</source>
        <translation>またはここを狙う</translation>
    </message>
    <message>
        <source>aim here</source>
        <translation>ここを狙う</translation>
    </message>
    <message>
        <source>cannot be caught</source>
        <translation>追いつけない</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>射程外</translation>
    </message>
    <message>
        <source>next hit %1 s</source>
        <translation>次の命中 %1 s</translation>
    </message>
    <message>
        <source>impact in %1 s at the soonest</source>
        <translation>最短 %1 s で命中</translation>
    </message>
    <message>
        <source>outside the arc</source>
        <translation>射界の外</translation>
    </message>
    <message>
        <source>%1 reach %2 u</source>
        <translation>%1 の射程 %2 u</translation>
    </message>
    <message>
        <source>in cover</source>
        <translation>遮蔽物の陰</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Driftlab</source>
        <translation>Driftlab について(&amp;A)</translation>
    </message>
    <message>
        <source>About Driftlab</source>
        <translation>Driftlab について</translation>
    </message>
    <message>
        <source>Driftlab %1
A tuning sandbox for top-down space combat.

It uses Qt Charts and GLPK, which are under the GNU GPL, version 3. The folder “licences” that came with it has the notices of every library.</source>
        <translation>Driftlab %1
見下ろし型の宇宙戦闘を調整するサンドボックスです。

GNU GPL バージョン 3 の Qt Charts と GLPK を使用しています。各ライブラリーの表記は、付属の「licences」フォルダーにあります。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>%1 is not among the weapons, and is left out.</source>
        <translation>%1 は武器の中にないため、省きます。</translation>
    </message>
    <message>
        <source>It lists more than the limit of %1 mounts.</source>
        <translation>マウントが上限の %1 基を超えています。</translation>
    </message>
    <message>
        <source>No field is mapped to a parameter, so there is nothing to import.</source>
        <translation>パラメーターに対応付けたフィールドがないため、インポートするものがありません。</translation>
    </message>
    <message>
        <source>Several rows are called %1. Give each a name or an id of its own.</source>
        <translation>%1 という行が複数あります。それぞれに固有の名前か ID を付けてください。</translation>
    </message>
    <message>
        <source>The weapon %1 has not been imported, so it has none of the game&apos;s numbers.</source>
        <translation>武器 %1 はインポートされていないため、ゲームの数値が入っていません。</translation>
    </message>
    <message>
        <source>%1 holds %2, which is no number, and is not taken.</source>
        <translation>%1 の値 %2 は数値ではないため、取り込みません。</translation>
    </message>
    <message>
        <source>Its row lists other weapons than it carries. The mounts that you changed stay.</source>
        <translation>行に書かれた武器が、搭載している武器と違います。変更したマウントはそのまま残します。</translation>
    </message>
    <message>
        <source>%1 (not imported)</source>
        <translation>%1（未インポート）</translation>
    </message>
</context>
<context>
    <name>JsonGuard</name>
    <message>
        <source>the key %1 is given twice. Keep one.</source>
        <translation>キー %1 が重複しています。1 つにしてください。</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 values.</source>
        <translation>値の個数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1.</source>
        <translation>個数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit of %1.</source>
        <translation>括弧の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 keys in one object.</source>
        <translation>一つのオブジェクトのキーが上限の%1個を超えています。</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>%1 is not a number. Write it without quotes, with a point for decimals and no separator for thousands.</source>
        <translation>%1 は数値ではありません。引用符と桁区切りを付けず、小数点はピリオドで書いてください。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 は範囲外です。%2～%3 にしてください。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>二重引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes.</source>
        <translation>テキストが上限の %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>expected %1, but found %2.</source>
        <translation>%1が必要ですが、%2があります。</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>テキスト %1</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>%1 個のリスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>[x, y] or [x, y, z]</source>
        <translation>[x, y] か [x, y, z]</translation>
    </message>
    <message>
        <source>this lies on the ship&apos;s plane, so its z must be 0.</source>
        <translation>これは自機の平面上にあるため、z は 0 にしてください。</translation>
    </message>
    <message>
        <source>the speed is over the limit of %1.</source>
        <translation>速さが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>an object such as %1</source>
        <translation>%1 のようなオブジェクト</translation>
    </message>
    <message>
        <source>there are %1 obstacles, and the limit is %2.</source>
        <translation>障害物が %1 個ありますが、上限は %2 個です。</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>the key %1 is missing.</source>
        <translation>キー %1 がありません。</translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean %2?</source>
        <translation>キー %1 は不明です。%2 の誤りではありませんか?</translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean %2, inside %3?</source>
        <translation>キー %1 は不明です。%3 の中の %2 の誤りではありませんか?</translation>
    </message>
    <message>
        <source>unknown key %1. The keys here are %2.</source>
        <translation>不明なキー %1 です。ここで使えるキーは %2 です。</translation>
    </message>
</context>
<context>
    <name>JsonSyntax</name>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行目、%2 文字目</translation>
    </message>
    <message>
        <source>the file ends too early. A closing bracket or quote is missing.</source>
        <translation>ファイルが途中で終わっています。閉じ括弧か引用符が足りません。</translation>
    </message>
    <message>
        <source>a quote is not closed, or text holds a line break or tab. Write those as \n and \t.</source>
        <translation>引用符が閉じていないか、テキストに改行かタブがあります。改行は \n、タブは \t と書いてください。</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled. Paths may use / instead.</source>
        <translation>テキスト内のバックスラッシュは 2 つ重ねてください。パスには / も使えます。</translation>
    </message>
    <message>
        <source>comments are not allowed, because saving would lose them. Put remarks in &quot;notes&quot;.</source>
        <translation>コメントは保存時に失われるため使えません。&quot;notes&quot; に書いてください。</translation>
    </message>
    <message>
        <source>remove the Markdown fence (```) around the JSON.</source>
        <translation>JSON を囲む Markdown のフェンス (```) を削除してください。</translation>
    </message>
    <message>
        <source>a number must be finite.</source>
        <translation>数値は有限でなければなりません。</translation>
    </message>
    <message>
        <source>the file holds a merge conflict. Resolve it first.</source>
        <translation>マージの競合が残っています。先に解決してください。</translation>
    </message>
    <message>
        <source>keys and text need straight double quotes (&quot;).</source>
        <translation>キーとテキストは半角の二重引用符 (&quot;) で囲んでください。</translation>
    </message>
    <message>
        <source>there is an invisible character here. Replace it with a plain space.</source>
        <translation>ここに見えない文字があります。半角スペースに置き換えてください。</translation>
    </message>
    <message>
        <source>remove the comma before this bracket.</source>
        <translation>この括弧の前のカンマを削除してください。</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 1.5, and no separator for thousands.</source>
        <translation>小数点は 1.5 のようにピリオドで書き、桁区切りは付けないでください。</translation>
    </message>
    <message>
        <source>this number is too large.</source>
        <translation>この数値は大きすぎます。</translation>
    </message>
    <message>
        <source>write numbers like 0.5, -12 or 1e6, with no unit or suffix.</source>
        <translation>数値は 0.5、-12、1e6 のように、単位や接尾辞を付けずに書いてください。</translation>
    </message>
    <message>
        <source>there is more text after the closing bracket.</source>
        <translation>閉じ括弧の後に余分なテキストがあります。</translation>
    </message>
    <message>
        <source>a colon is missing after the key.</source>
        <translation>キーの後にコロンがありません。</translation>
    </message>
    <message>
        <source>keys and words need double quotes. Only true and false, in lower case, go without.</source>
        <translation>キーと単語は二重引用符で囲んでください。囲まないのは小文字の true と false だけです。</translation>
    </message>
    <message>
        <source>a value is missing, or the brackets do not match.</source>
        <translation>値がないか、括弧が対応していません。</translation>
    </message>
    <message>
        <source>a comma is missing before this.</source>
        <translation>この前にカンマがありません。</translation>
    </message>
    <message>
        <source>a key in double quotes was expected here.</source>
        <translation>ここには二重引用符で囲んだキーが必要です。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
</context>
<context>
    <name>KnobPicker</name>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>LaunchText</name>
    <message>
        <source>A tuning sandbox for top-down space combat.</source>
        <translation>見下ろし型の宇宙戦闘を調整するサンドボックスです。</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>ウィンドウの画像を保存して終了します。</translation>
    </message>
    <message>
        <source>Play the scenario this far before the picture.</source>
        <translation>画像を撮る前に、この時刻までシナリオを再生します。</translation>
    </message>
    <message>
        <source>The picture&apos;s size.</source>
        <translation>画像のサイズ。</translation>
    </message>
    <message>
        <source>A preset to open.</source>
        <translation>開くプリセット。</translation>
    </message>
    <message>
        <source>A scenario to open.</source>
        <translation>開くシナリオ。</translation>
    </message>
    <message>
        <source>Give at most one preset and one scenario.</source>
        <translation>プリセットとシナリオは 1 つずつまで指定できます。</translation>
    </message>
    <message>
        <source>--at and --size go with --screenshot.</source>
        <translation>--at と --size は --screenshot と一緒に使います。</translation>
    </message>
    <message>
        <source>Driftlab could not start.</source>
        <translation>Driftlab を起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>LinkFormat</name>
    <message>
        <source>&quot;variable&quot; is one letter, from a to w.</source>
        <translation>&quot;variable&quot; は a から w までの 1 文字です。</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be linked.</source>
        <translation>%1 は数値ではないため、リンクできません。</translation>
    </message>
    <message>
        <source>&quot;scale&quot; cannot be 0.</source>
        <translation>&quot;scale&quot; を 0 にはできません。</translation>
    </message>
</context>
<context>
    <name>LiveRunText</name>
    <message>
        <source>It is a project of Godot 3, and the live link needs Godot 4. Record a trace, and choose “Match my game”.</source>
        <translation>これは Godot 3 のプロジェクトです。ライブリンクには Godot 4 が必要です。飛行記録を取り、「ゲームに合わせる」を選んでください。</translation>
    </message>
    <message>
        <source>it could not be copied. Open the project once in Godot&apos;s editor, and it needs no copy.</source>
        <translation>コピーできませんでした。Godot のエディターでプロジェクトを一度開けば、コピーは不要になります。</translation>
    </message>
</context>
<context>
    <name>LoadoutFormat</name>
    <message>
        <source>a mount has a &quot;weapon&quot; or an &quot;effect&quot;, but not both.</source>
        <translation>マウントには &quot;weapon&quot; か &quot;effect&quot; のどちらか一方だけを指定します。</translation>
    </message>
    <message>
        <source>[forward, left]</source>
        <translation>[前方, 左]</translation>
    </message>
    <message>
        <source>there are %1 mounts, and the limit is %2.</source>
        <translation>マウントが%1個ありますが、上限は%2個です。</translation>
    </message>
    <message>
        <source>there are %1 parts, and the limit is %2.</source>
        <translation>パーツが %1 個ありますが、上限は %2 個です。</translation>
    </message>
</context>
<context>
    <name>LookFormat</name>
    <message>
        <source>it must be a PNG picture of at most %1 pixels a side, in Base64. Choose it in the window, under Ships.</source>
        <translation>一辺 %1 ピクセル以下の PNG 画像を Base64 で書く必要があります。ウィンドウの「機体」メニューから選んでください。</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The model flies like your game, to within %1.</source>
        <translation>モデルは誤差 %1 以内でゲームと同じように飛びます。</translation>
    </message>
    <message>
        <source>On the second trace it is within %1.</source>
        <translation>2 つ目の飛行記録でも誤差は %1 以内です。</translation>
    </message>
    <message>
        <source>The top speed is unknown, because this flight never reached it.</source>
        <translation>この飛行では最高速度に達していないため、最高速度は不明です。</translation>
    </message>
    <message>
        <source>No: the model flies like the first trace, but is %1 off on the second, where %2 is allowed. It is worst from %L3 s to %L4 s. Nothing is changed.</source>
        <translation>一致しません。モデルは 1 つ目の飛行記録どおりに飛びますが、2 つ目では %1 ずれます（許容は %2）。最もずれるのは %L3 秒から %L4 秒です。何も変更していません。</translation>
    </message>
    <message>
        <source>No: the model cannot fly like this trace. At best it is %1 off, where %2 is allowed. It is worst from %L3 s to %L4 s. Nothing is changed.</source>
        <translation>一致しません。モデルはこの飛行記録のようには飛べず、最善でも %1 ずれます（許容は %2）。最もずれるのは %L3 秒から %L4 秒です。何も変更していません。</translation>
    </message>
    <message>
        <source>The ship never flies for a second on end. Record about half a minute of flight.</source>
        <translation>機体が 1 秒以上続けて飛んでいる区間がありません。30 秒ほどの飛行を記録してください。</translation>
    </message>
</context>
<context>
    <name>MetricText</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1±%2</source>
        <translation>%1±%2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>MissileText</name>
    <message>
        <source>%1: hits in %2 s</source>
        <translation>%1: %2 s 後に命中</translation>
    </message>
    <message>
        <source>%1: will miss</source>
        <translation>%1: 外れる見込み</translation>
    </message>
    <message>
        <source>lock-on %1 / %2</source>
        <translation>ロックオン %1 / %2</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>the id %1 is longer than the limit of %2 characters.</source>
        <translation>ID %1 が上限の%2文字を超えています。</translation>
    </message>
    <message>
        <source>%1 is not an id. An id is made of letters, digits, &quot;_&quot; and &quot;-&quot;.</source>
        <translation>%1 はIDとして使えません。IDには文字、数字、&quot;_&quot;、&quot;-&quot; を使います。</translation>
    </message>
    <message>
        <source>%1 needs the id of a beam before it, as in lance:%2.</source>
        <translation>%1 の前には、lance:%2 のようにビームのIDが必要です。</translation>
    </message>
    <message>
        <source>%1 has no %2, since its values are in the group %3.</source>
        <translation>%1 の値はグループ %3 にあるため、%2 はありません。</translation>
    </message>
    <message>
        <source>a named missile has no &quot;launch&quot;. Its mount&apos;s &quot;trigger&quot; says when it launches.</source>
        <translation>名前付きのミサイルに &quot;launch&quot; はありません。発射のタイミングはマウントの &quot;trigger&quot; で決まります。</translation>
    </message>
    <message>
        <source>the id %1 is reserved. Choose another.</source>
        <translation>ID %1 は予約されています。別のIDにしてください。</translation>
    </message>
    <message>
        <source>the preset has no ship %1.</source>
        <translation>プリセットに機体 %1 はありません。</translation>
    </message>
    <message>
        <source>the preset has no weapon %1.</source>
        <translation>プリセットに武器 %1 はありません。</translation>
    </message>
    <message>
        <source>unknown parameter %1.</source>
        <translation>不明なパラメーター %1 です。</translation>
    </message>
    <message>
        <source>%1 belongs to no ship or weapon. Leave out %2.</source>
        <translation>%1 は機体や武器の値ではありません。%2 を省いてください。</translation>
    </message>
    <message>
        <source>%1 names a mount that the ship does not have. They are numbered from 0, and it has %2.</source>
        <translation>%1 は、この機体にないマウントを指しています。番号は0から始まり、マウントは%2個です。</translation>
    </message>
    <message>
        <source>unknown metric %1.</source>
        <translation>不明な指標 %1 です。</translation>
    </message>
    <message>
        <source>%1 is followed by whom it is about, as in %2.</source>
        <translation>%1 の後には、%2 のように対象の機体を書きます。</translation>
    </message>
    <message>
        <source>%1 is not a value of a mount. After the mount&apos;s number comes position.0, position.1, angle, arc, turn_rate, trigger or prefers, as in mounts.0.arc.</source>
        <translation>%1 はマウントの値ではありません。マウントの番号の後には、mounts.0.arc のように position.0、position.1、angle、arc、turn_rate、trigger、prefers のどれかが続きます。</translation>
    </message>
    <message>
        <source>a ship</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>a weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>an effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>the preset has no effect %1.</source>
        <translation>プリセットにエフェクト %1 はありません。</translation>
    </message>
    <message>
        <source>%1 needs the id of a bay before it, as in hangar:%2.</source>
        <translation>%1 の前には、hangar:%2 のように格納庫の ID が必要です。</translation>
    </message>
    <message>
        <source>the id %1 is taken by %2. Ships, weapons and effects need different ids, and letter case does not count.</source>
        <translation>ID %1 は %2 が使っています。機体、武器、エフェクトには別々の ID が必要で、大文字と小文字は区別されません。</translation>
    </message>
    <message>
        <source>%1 is %2, and %3 is needed here.</source>
        <translation>%1 は%2ですが、ここには%3が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a number, so an effect cannot change it.</source>
        <translation>%1 は数値ではないので、エフェクトでは変更できません。</translation>
    </message>
    <message>
        <source>%1 is no value of a ship or its weapons, so an effect cannot change it.</source>
        <translation>%1 は機体やその武器の値ではないので、エフェクトでは変更できません。</translation>
    </message>
    <message>
        <source>%1 needs the id of an effect before it, as in burner:%2.</source>
        <translation>%1 の前には、burner:%2 のようにエフェクトの ID が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a gun.</source>
        <translation>%1 は銃ではありません。</translation>
    </message>
    <message>
        <source>the guns from %1 on split into each other in a ring, without end.</source>
        <translation>%1 から先の銃が循環して分裂し続け、終わりがありません。</translation>
    </message>
    <message>
        <source>%1 is followed by the number of a wave, from 1, as in %2.</source>
        <translation>%1 の後には、%2 のように 1 から始まるウェーブの番号を書きます。</translation>
    </message>
    <message>
        <source>there is no skill %1. The skills are %2.</source>
        <translation>腕前 %1 はありません。使える腕前は %2 です。</translation>
    </message>
</context>
<context>
    <name>PanelOutline</name>
    <message>
        <source>Handling</source>
        <translation>操縦性</translation>
    </message>
    <message>
        <source>Hull, shield and energy</source>
        <translation>船体・シールド・エネルギー</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>also on %1</source>
        <translation>%1 にも搭載</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 に搭載</translation>
    </message>
    <message>
        <source>%1 ships</source>
        <translation>%1 機</translation>
    </message>
    <message>
        <source>on no ship</source>
        <translation>未搭載</translation>
    </message>
    <message>
        <source>Lock-on</source>
        <translation>ロックオン</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>パイロット</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>マウント</translation>
    </message>
    <message>
        <source>Other weapons</source>
        <translation>その他の武器</translation>
    </message>
    <message>
        <source>World, targets and polling</source>
        <translation>ワールド・ターゲット・ポーリング</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から分裂</translation>
    </message>
    <message>
        <source>on a hit by %1</source>
        <translation>%1 の命中時</translation>
    </message>
    <message>
        <source>◆ part</source>
        <translation>◆ パーツ</translation>
    </message>
    <message>
        <source>part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>◆ overrides %1</source>
        <translation>◆ %1 個を上書き</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>%1 と同じ</translation>
    </message>
    <message>
        <source>Other weapons and effects</source>
        <translation>その他の武器とエフェクト</translation>
    </message>
    <message>
        <source>◆ its own</source>
        <translation>◆ 独自</translation>
    </message>
</context>
<context>
    <name>ParameterValues</name>
    <message>
        <source>%1 has a comma. Write decimals with a point, and no separator for thousands.</source>
        <translation>%1 にカンマがあります。小数点はピリオドで書き、桁区切りは付けないでください。</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 は %2 のいずれでもありません。</translation>
    </message>
    <message>
        <source>expected KEY=VALUE, as in ship.thrust=250, but found %1.</source>
        <translation>ship.thrust=250 のような KEY=VALUE が必要ですが、%1 があります。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>PresetFormat</name>
    <message>
        <source>a goal needs &quot;min&quot;, &quot;max&quot; or both.</source>
        <translation>目標には &quot;min&quot; か &quot;max&quot;、またはその両方が必要です。</translation>
    </message>
    <message>
        <source>&quot;min&quot; is greater than &quot;max&quot;.</source>
        <translation>&quot;min&quot; が &quot;max&quot; より大きくなっています。</translation>
    </message>
    <message>
        <source>a metric of duels names its own ships. Leave this out.</source>
        <translation>決闘の指標は自身で機体を指定します。これは削除してください。</translation>
    </message>
    <message>
        <source>no pilot takes part in this metric. Leave this out.</source>
        <translation>この指標にパイロットは関係しません。これは省いてください。</translation>
    </message>
</context>
<context>
    <name>RecipeText</name>
    <message>
        <source>there is no such parameter.</source>
        <translation>そのようなパラメーターはありません。</translation>
    </message>
    <message>
        <source>%1 is not a value of what this rule makes.</source>
        <translation>%1 は、このルールが作るものの値ではありません。</translation>
    </message>
    <message>
        <source>a recipe cannot give %1.</source>
        <translation>レシピで %1 は指定できません。</translation>
    </message>
    <message>
        <source>%1 is not one of its choices.</source>
        <translation>%1 は選択肢にありません。</translation>
    </message>
    <message>
        <source>@mass goes only with a ship&apos;s other values.</source>
        <translation>@mass は機体の質量以外の値にだけ使えます。</translation>
    </message>
    <message>
        <source>@speed goes only with a lifetime.</source>
        <translation>@speed は寿命にだけ使えます。</translation>
    </message>
    <message>
        <source>this is not a recipe.</source>
        <translation>これはレシピではありません。</translation>
    </message>
    <message>
        <source>there is no such file, and it is none of %1.</source>
        <translation>そのようなファイルはなく、%1 のどれでもありません。</translation>
    </message>
</context>
<context>
    <name>References</name>
    <message>
        <source>the goal on %1 needs a &quot;scenario&quot;: the path of a scenario file, from the preset&apos;s folder.</source>
        <translation>%1 の目標には &quot;scenario&quot; (プリセットのフォルダーから見たシナリオファイルのパス) が必要です。</translation>
    </message>
</context>
<context>
    <name>RenamedText</name>
    <message>
        <source>No row has %1 any more, so what it gave stays as it is. If it has a new name, map that.</source>
        <translation>%1 を持つ行がなくなったため、その値はそのまま残します。名前が変わった場合は、新しい名前を対応付けてください。</translation>
    </message>
    <message>
        <source>No row has %1 any more, so %2 is read in its place.</source>
        <translation>%1 を持つ行がなくなったため、代わりに %2 を読みます。</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>within the noise</source>
        <translation>誤差の範囲内</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>No value has changed.</source>
        <translation>変更された値はありません。</translation>
    </message>
    <message>
        <source>%1 more differences are not listed.</source>
        <translation>ほかに %1 件の違いがあります。</translation>
    </message>
    <message>
        <source>Handling and weapons</source>
        <translation>操縦性と武器</translation>
    </message>
    <message>
        <source>No outcome of %1 has changed.</source>
        <translation>%1 の結果に変化はありません。</translation>
    </message>
    <message>
        <source>In the scenario</source>
        <translation>シナリオでの結果</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 での結果</translation>
    </message>
    <message>
        <source>%1, over %2 runs. A figure after ± is its 95% margin. A change that is within the noise may be chance.</source>
        <translation>%1、%2 回の試行。± の後の数値は 95% の誤差幅です。誤差の範囲内の変化は偶然かもしれません。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>The grey ghost flies with the values from before.</source>
        <translation>灰色のゴーストは変更前の値で飛んでいます。</translation>
    </message>
    <message>
        <source>The flight</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>✓ met</source>
        <translation>✓ 達成</translation>
    </message>
    <message>
        <source>✗ not met</source>
        <translation>✗ 未達成</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>%1 of %2 are met.</source>
        <translation>%2 件中 %1 件を達成しています。</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>比較対象: %1</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>The first run, from above. The ship is blue, the hits of its shots and missiles are amber, and other ships and targets are red.</source>
        <translation>最初の試行を上から見た図です。自機は青、弾とミサイルの命中は琥珀色、ほかの機体と標的は赤です。</translation>
    </message>
    <message>
        <source>The ship coasts and fires by auto-aim, since the scenario has no script and no pilot for it.</source>
        <translation>このシナリオにはスクリプトもパイロットもないため、機体は慣性で進み、自動照準で撃ちます。</translation>
    </message>
    <message>
        <source>The grey discs are obstacles.</source>
        <translation>灰色の円は障害物です。</translation>
    </message>
    <message>
        <source>Abilities, parts and variants</source>
        <translation>アビリティ、パーツ、派生型</translation>
    </message>
    <message>
        <source>Every outcome in this report is of a ship with its parts.</source>
        <translation>このレポートの結果はすべて、パーツを付けた機体のものです。</translation>
    </message>
    <message>
        <source>What it has</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>ウェーブ %1</translation>
    </message>
    <message>
        <source>The share of those who reach each wave that clear it.</source>
        <translation>各ウェーブに到達した人のうち、突破する割合です。</translation>
    </message>
    <message>
        <source>The dashed lines are from before.</source>
        <translation>破線は変更前です。</translation>
    </message>
    <message>
        <source>Difficulty curve</source>
        <translation>難易度曲線</translation>
    </message>
    <message>
        <source>Most damage from</source>
        <translation>最大のダメージ源</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>expired %1 u short</source>
        <translation>%1 u 手前で消滅</translation>
    </message>
    <message>
        <source>aimed off by %1 u</source>
        <translation>照準が %1 u ずれた</translation>
    </message>
    <message>
        <source>dodged by %1 u</source>
        <translation>%1 u 差で回避された</translation>
    </message>
    <message>
        <source>turn-limited, missed by %1 u</source>
        <translation>旋回が足りず %1 u 外れた</translation>
    </message>
    <message>
        <source>A shot fired at %1 s.</source>
        <translation>%1 s に撃った弾です。</translation>
    </message>
    <message>
        <source>A missile launched at %1 s.</source>
        <translation>%1 s に発射したミサイルです。</translation>
    </message>
    <message>
        <source>It was still closing when its life ran out. It needs more speed or a longer lifetime.</source>
        <translation>接近中に寿命が尽きました。速さか寿命が足りません。</translation>
    </message>
    <message>
        <source>The target was too fast for any aim to meet it.</source>
        <translation>標的が速すぎて、どこを狙っても当たりませんでした。</translation>
    </message>
    <message>
        <source>Another direction would have met the target. Spread counts as aim.</source>
        <translation>別の方向なら当たっていました。ばらつきも照準に含みます。</translation>
    </message>
    <message>
        <source>It would have hit if the target had kept its velocity.</source>
        <translation>標的が速度を保っていれば命中していました。</translation>
    </message>
    <message>
        <source>It passed through the target, and the collision rule did not count that.</source>
        <translation>標的を通り抜けましたが、衝突規則では命中になりませんでした。</translation>
    </message>
    <message>
        <source>It was turning as hard as it could. It needs a higher turn rate or less speed.</source>
        <translation>限界まで旋回していました。旋回速度を上げるか、速さを下げてください。</translation>
    </message>
    <message>
        <source>The target had died or left before it arrived.</source>
        <translation>到達する前に、標的が撃破されたか去っていました。</translation>
    </message>
    <message>
        <source>No target on the ship&apos;s plane was within 45° of its aim.</source>
        <translation>自機の平面上には、照準から 45° 以内の標的がありませんでした。</translation>
    </message>
    <message>
        <source>Only %1 shots and as many missiles are followed at once.</source>
        <translation>同時に追跡できるのは、弾とミサイルそれぞれ %1 発までです。</translation>
    </message>
    <message>
        <source>An enemy shot it down. It needs more health or speed, or more missiles at once.</source>
        <translation>敵に撃ち落とされました。耐久力か速さを上げるか、一度に撃つ数を増やしてください。</translation>
    </message>
    <message>
        <source>Point defence fired it at a missile.</source>
        <translation>近接防御がミサイルに向けて撃った弾です。</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>標的 %1</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <translation>%1 #%2</translation>
    </message>
    <message>
        <source>It hit a missile at %1 s.</source>
        <translation>%1 s にミサイルに命中しました。</translation>
    </message>
    <message>
        <source>It hit %1 at %2 s.</source>
        <translation>%2 s に %1 に命中しました。</translation>
    </message>
    <message>
        <source>It came within %1 u of %2, at %3 s.</source>
        <translation>%3 s に %2 まで %1 u に迫りました。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>An obstacle stopped it. It needs a clear line of fire.</source>
        <translation>障害物に止められました。射線が通っている必要があります。</translation>
    </message>
</context>
<context>
    <name>RosterEdits</name>
    <message>
        <source>A preset holds at most %1 named ships.</source>
        <translation>1 つのプリセットに入る名前付きの機体は %1 機までです。</translation>
    </message>
    <message>
        <source>A preset holds at most %1 named weapons.</source>
        <translation>1 つのプリセットに入る名前付きの武器は %1 個までです。</translation>
    </message>
    <message>
        <source>A preset holds at most %1 effects.</source>
        <translation>1 つのプリセットに入るエフェクトは %1 個までです。</translation>
    </message>
    <message>
        <source>A ship has at most %1 mounts.</source>
        <translation>1 機のマウントは %1 個までです。</translation>
    </message>
    <message>
        <source>A ship has at most %1 parts.</source>
        <translation>1 機のパーツは %1 個までです。</translation>
    </message>
    <message>
        <source>The guns would split into each other in a ring, without end.</source>
        <translation>機銃どうしの分裂が循環して、終わらなくなります。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Nothing in the preset or the open scenario uses it.</source>
        <translation>プリセットでも、開いているシナリオでも使われていません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>RosterReportText</name>
    <message>
        <source>stalemate</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s score against the column.</source>
        <translation>各マスは、列の機体に対する行の機体のスコアです。</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Best matchup</source>
        <translation>得意な相手</translation>
    </message>
    <message>
        <source>Worst matchup</source>
        <translation>苦手な相手</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>対戦表</translation>
    </message>
    <message>
        <source>Who beats whom among the ships tagged %1</source>
        <translation>タグ %1 の機体の対戦表</translation>
    </message>
    <message>
        <source>A report compares up to %1 ships. Give some a tag, and report on those.</source>
        <translation>レポートで比較できるのは %1 機までです。タグを付けて、その機体だけのレポートを作ってください。</translation>
    </message>
    <message>
        <source>A score is a ship&apos;s wins and half its draws, one against one, when Driftlab&apos;s pilots fly both.</source>
        <translation>スコアは、Driftlab のパイロットが双方を操縦した一対一での、勝ちと引き分けの半分を足した割合です。</translation>
    </message>
    <message>
        <source>Arrows give the change in points, and ≈ marks one that is within the noise.</source>
        <translation>矢印は変化をポイントで示し、≈ は誤差の範囲内の変化を示します。</translation>
    </message>
    <message>
        <source>More findings</source>
        <translation>ほかの所見</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>すべての組</translation>
    </message>
</context>
<context>
    <name>RowLinkText</name>
    <message>
        <source>%1 is %2, which is out of range for %3, and is not taken.</source>
        <translation>%1 の値 %2 は %3 の範囲外のため、取り込みません。</translation>
    </message>
    <message>
        <source>%1 is now %2, but you have changed %3 too. Yours stays.</source>
        <translation>%1 は %2 になりましたが、%3 はこちらでも変更されています。こちらの値を残します。</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>ScenarioFormat</name>
    <message>
        <source>a speed or [least, greatest]</source>
        <translation>速さか [最小, 最大]</translation>
    </message>
    <message>
        <source>with swarms counted there are %1 targets, and the limit is %2.</source>
        <translation>群れを含めると標的は %1 個で、上限は %2 個です。</translation>
    </message>
    <message>
        <source>there are %1 barrages, and the limit is %2.</source>
        <translation>弾幕は %1 個で、上限は %2 個です。</translation>
    </message>
    <message>
        <source>with groups counted there are %1 ships, and the limit is %2.</source>
        <translation>グループを数えると機体が%1機ありますが、上限は%2機です。</translation>
    </message>
    <message>
        <source>a script in a wave cannot &quot;set&quot; values.</source>
        <translation>ウェーブ内のスクリプトでは &quot;set&quot; を使えません。</translation>
    </message>
    <message>
        <source>there are %1 waves, and the limit is %2.</source>
        <translation>ウェーブが %1 個ありますが、上限は %2 です。</translation>
    </message>
    <message>
        <source>this wave goes past the limit of %1 ships, %2 targets or %3 parts.</source>
        <translation>このウェーブは上限 (機体 %1、標的 %2、パーツ %3) を超えています。</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1 勝 %2 分 %3 敗</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%2 × %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1 戦</translation>
    </message>
    <message>
        <source>untouchable</source>
        <translation>歯が立たない</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>stalemate with %1</source>
        <translation>%1 と膠着</translation>
    </message>
</context>
<context>
    <name>ScriptFormat</name>
    <message>
        <source>an aim is on a target or on a ship. Keep one.</source>
        <translation>照準は標的か機体のどちらか一方に合わせてください。</translation>
    </message>
    <message>
        <source>the key &quot;target&quot; or &quot;ship&quot; is missing.</source>
        <translation>キー &quot;target&quot; または &quot;ship&quot; がありません。</translation>
    </message>
    <message>
        <source>world.tick_rate cannot change in mid-flight. Set it in the preset.</source>
        <translation>world.tick_rate は飛行中に変更できません。プリセットで設定してください。</translation>
    </message>
    <message>
        <source>an input is given both as one value and as a list. Keep one.</source>
        <translation>同じ入力が単一の値とリストの両方で指定されています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>&quot;lead_on&quot; or &quot;lead_on_ship&quot; goes with a list of &quot;aims&quot;.</source>
        <translation>&quot;lead_on&quot; と &quot;lead_on_ship&quot; は &quot;aims&quot; のリストと一緒に使います。</translation>
    </message>
    <message>
        <source>there is no ship %1. They are numbered from 0, and the scenario has %2.</source>
        <translation>機体%1はありません。番号は0から始まり、このシナリオの機体は%2機です。</translation>
    </message>
    <message>
        <source>there is no target %1. They are numbered from 0, and the scenario has %2.</source>
        <translation>標的 %1 はありません。番号は 0 から始まり、このシナリオの標的は %2 個です。</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>line %1: a quote is never closed.</source>
        <translation>%1 行目: 引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells.</source>
        <translation>セルの数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>its cells could be separated in more than one way. Say which separator it has.</source>
        <translation>セルの区切り方が複数考えられます。区切り文字を指定してください。</translation>
    </message>
    <message>
        <source>no row of names was found above a row of numbers. Say which is its header row.</source>
        <translation>数値の行の上に名前の行が見つかりません。見出し行を指定してください。</translation>
    </message>
    <message>
        <source>rows %1 and %2 could both be its header. Say which is its header row.</source>
        <translation>%1 行目と %2 行目のどちらも見出しに見えます。見出し行を指定してください。</translation>
    </message>
    <message>
        <source>it has decimals with a point and with a comma. Say which decimal mark it has.</source>
        <translation>ピリオドの小数とカンマの小数が混在しています。小数点の記号を指定してください。</translation>
    </message>
    <message>
        <source>line %1: %2 could be a fraction or thousands. Say which decimal mark it has.</source>
        <translation>%1 行目: %2 は小数とも桁区切りとも読めます。小数点の記号を指定してください。</translation>
    </message>
    <message>
        <source>it has no row %1. Say which is its header row.</source>
        <translation>%1 行目はありません。見出し行を指定してください。</translation>
    </message>
    <message>
        <source>line %1 has numbers beyond its header&apos;s columns. A decimal comma needs quotes where commas separate the cells.</source>
        <translation>%1 行目には見出しの列数を超える数値があります。カンマ区切りでは、小数点がカンマの数値を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>line %1: %2 under %3 is no number.</source>
        <translation>%1 行目: %3 の %2 は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>ShipControls</name>
    <message>
        <source>auto-aim</source>
        <translation>自動照準</translation>
    </message>
    <message>
        <source>mouse aim</source>
        <translation>マウス 照準</translation>
    </message>
    <message>
        <source>wheel zoom</source>
        <translation>ホイール ズーム</translation>
    </message>
    <message>
        <source>right-drag pan</source>
        <translation>右ドラッグ 移動</translation>
    </message>
    <message>
        <source>click or %1</source>
        <translation>クリックまたは %1</translation>
    </message>
    <message>
        <source>thrust</source>
        <translation>推進</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>strafe</source>
        <translation>横移動</translation>
    </message>
</context>
<context>
    <name>ShipPicker</name>
    <message>
        <source>%1 (not in the preset)</source>
        <translation>%1（プリセットにありません）</translation>
    </message>
</context>
<context>
    <name>SkillFormat</name>
    <message>
        <source>there is a skill %1 already. Choose another id.</source>
        <translation>腕前 %1 はすでにあります。別の ID を選んでください。</translation>
    </message>
</context>
<context>
    <name>SkillText</name>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>The skills are models of players. No real players were measured.</source>
        <translation>腕前はプレイヤーのモデルです。実際のプレイヤーは測定していません。</translation>
    </message>
    <message>
        <source>%1 is strong only in expert hands: it scores %2 among novices and %3 among experts.</source>
        <translation>%1 は上級者が使うときだけ強い機体です。スコアは初心者どうしで %2、上級者どうしで %3 です。</translation>
    </message>
    <message>
        <source>%1 is strong only against novices: it scores %2 among novices and %3 among experts.</source>
        <translation>%1 は初心者が相手のときだけ強い機体です。スコアは初心者どうしで %2、上級者どうしで %3 です。</translation>
    </message>
    <message>
        <source>No ship is strong only among experts, or only among novices.</source>
        <translation>上級者どうし、または初心者どうしでだけ強い機体はありません。</translation>
    </message>
    <message>
        <source>Reaction: %1 s (%2 to %3)</source>
        <translation>反応: %1 s (%2～%3)</translation>
    </message>
    <message>
        <source>Aim error: %1° (%2 to %3)</source>
        <translation>照準誤差: %1° (%2～%3)</translation>
    </message>
    <message>
        <source>Shots dodged: %1% (%2 to %3)</source>
        <translation>回避する弾: %1% (%2～%3)</translation>
    </message>
    <message>
        <source>There is too little aimed fire to go by. Fight for half a minute against ships that shoot back, with a gun or a beam.</source>
        <translation>狙った射撃が少なすぎて測れません。撃ち返してくる機体を相手に、銃かビームで 30 秒ほど戦ってください。</translation>
    </message>
</context>
<context>
    <name>SourceText</name>
    <message>
        <source>this folder has no prefab, resource or JSON file in it.</source>
        <translation>このフォルダーにはプレハブ、リソース、JSON ファイルがありません。</translation>
    </message>
    <message>
        <source>its names are not UTF-8. Say which encoding it has, such as windows-1252 or Shift-JIS.</source>
        <translation>名前が UTF-8 ではありません。Shift-JIS や windows-1252 などの文字コードを指定してください。</translation>
    </message>
    <message>
        <source>There is no row, item or file with numbers in it to import.</source>
        <translation>インポートできる、数値を含む行、項目、ファイルがありません。</translation>
    </message>
</context>
<context>
    <name>StagedScenario</name>
    <message>
        <source>jinks</source>
        <translation>不規則に動く</translation>
    </message>
    <message>
        <source>orbits</source>
        <translation>周回する</translation>
    </message>
    <message>
        <source>flees</source>
        <translation>逃げる</translation>
    </message>
    <message>
        <source>dodges</source>
        <translation>回避する</translation>
    </message>
    <message>
        <source>weaves</source>
        <translation>蛇行する</translation>
    </message>
    <message>
        <source>chases</source>
        <translation>追跡する</translation>
    </message>
    <message>
        <source>scripted</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>coasts</source>
        <translation>慣性で進む</translation>
    </message>
    <message>
        <source>Your ship</source>
        <translation>自機</translation>
    </message>
    <message>
        <source>No ships</source>
        <translation>機体なし</translation>
    </message>
    <message>
        <source>Ship %1</source>
        <translation>機体 %1</translation>
    </message>
    <message>
        <source>Ships %1–%2</source>
        <translation>機体 %1–%2</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>ターゲット %1</translation>
    </message>
    <message>
        <source>Swarm %1</source>
        <translation>群れ %1</translation>
    </message>
    <message>
        <source>Barrage %1</source>
        <translation>弾幕 %1</translation>
    </message>
    <message>
        <source>Whole scenario</source>
        <translation>シナリオ全体</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>swarm of %1</source>
        <translation>%1 体の群れ</translation>
    </message>
    <message>
        <source>barrage of %1</source>
        <translation>%1 発の弾幕</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>rams</source>
        <translation>体当たりする</translation>
    </message>
    <message>
        <source>from %1 s</source>
        <translation>%1 秒から</translation>
    </message>
    <message>
        <source>respawns</source>
        <translation>再出現する</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>惑星</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>in every fight</source>
        <translation>すべての戦闘に登場</translation>
    </message>
    <message>
        <source>Obstacle %1</source>
        <translation>障害物 %1</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>分裂する</translation>
    </message>
</context>
<context>
    <name>Subject</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
</context>
<context>
    <name>TagText</name>
    <message>
        <source>a tag has at most %1 characters.</source>
        <translation>タグは %1 文字までです。</translation>
    </message>
    <message>
        <source>a ship has at most %1 tags.</source>
        <translation>1 機に付けられるタグは %1 個までです。</translation>
    </message>
    <message>
        <source>no ship has any tag.</source>
        <translation>タグの付いた機体がありません。</translation>
    </message>
    <message>
        <source>no ship has the tag %1. The tags are %2.</source>
        <translation>タグ %1 の付いた機体はありません。あるタグは %2 です。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it cannot be opened: %1.</source>
        <translation>開けません: %1。</translation>
    </message>
    <message>
        <source>it cannot be read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>it is larger than the limit of 64 MiB.</source>
        <translation>上限の 64 MiB を超えています。</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it with the encoding UTF-8.</source>
        <translation>UTF-8 のテキストではありません。文字コード UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Not every file could be replaced. These were, and could not be put back: %1.</source>
        <translation>一部のファイルを置き換えられませんでした。次のファイルは置き換え済みで、元に戻せませんでした: %1。</translation>
    </message>
    <message>
        <source>it was changed while it was being written. Try again.</source>
        <translation>書き込み中にファイルが変更されました。もう一度試してください。</translation>
    </message>
</context>
<context>
    <name>TokenText</name>
    <message>
        <source>JSON is one object or one list, and this is not.</source>
        <translation>JSON は1つのオブジェクトかリストですが、これは違います。</translation>
    </message>
    <message>
        <source>a comma is missing, or this is not JSON.</source>
        <translation>コンマが抜けているか、JSON ではありません。</translation>
    </message>
    <message>
        <source>a bracket closes that was never opened.</source>
        <translation>開いていない括弧が閉じられています。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 words and marks.</source>
        <translation>語と記号が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>a bracket is never closed.</source>
        <translation>括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>a string or a comment is never closed.</source>
        <translation>文字列かコメントが閉じられていません。</translation>
    </message>
    <message>
        <source>line %1: %2 is in quotes, so it is text and cannot be linked.</source>
        <translation>%1 行目: %2 は引用符で囲まれているため文字列として扱われ、リンクできません。</translation>
    </message>
</context>
<context>
    <name>TraceColumns</name>
    <message>
        <source>it has two columns named %1.</source>
        <translation>%1 という名前の列が 2 つあります。</translation>
    </message>
    <message>
        <source>%1 is %2, where a number is needed.</source>
        <translation>%1 が %2 になっていますが、数値が必要です。</translation>
    </message>
    <message>
        <source>%1 is %2, but an input goes from -1 to 1.</source>
        <translation>%1 が %2 になっていますが、入力は -1 から 1 までです。</translation>
    </message>
    <message>
        <source>it has too few rows. Record about half a minute of flight.</source>
        <translation>行が少なすぎます。30 秒ほどの飛行を記録してください。</translation>
    </message>
    <message>
        <source>its rows are not a tick apart. Write t in seconds, with a row for each tick.</source>
        <translation>行の間隔が 1 ティックになっていません。t は秒で書き、ティックごとに 1 行にしてください。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows.</source>
        <translation>上限の %1 行を超えています。</translation>
    </message>
    <message>
        <source>t goes back. A trace is one flight, in order of time.</source>
        <translation>t が戻っています。飛行記録は 1 回の飛行を時刻順に並べたものです。</translation>
    </message>
</context>
<context>
    <name>UnityText</name>
    <message>
        <source>it has no Unity object in it, each of which starts with a line such as &quot;--- !u!114 &amp;1&quot;.</source>
        <translation>Unity のオブジェクトがありません。各オブジェクトは &quot;--- !u!114 &amp;1&quot; のような行で始まります。</translation>
    </message>
</context>
<context>
    <name>UsesText</name>
    <message>
        <source>These ships lose the mounts that carry it: %1.</source>
        <translation>次の機体は、この武器を載せたマウントを失います: %1。</translation>
    </message>
    <message>
        <source>These goals go with it: %1.</source>
        <translation>次の目標も削除されます: %1。</translation>
    </message>
    <message>
        <source>These links go with it: %1.</source>
        <translation>次のリンクも削除されます: %1。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Ships of this type in the scenario: %1. The opponent takes their place, or the ship that you fly if it is your own.</source>
        <translation>シナリオ内のこの種類の機体: %1 機。対戦相手が代わりを務めます。自機の場合は、操縦する機体が代わります。</translation>
    </message>
    <message>
        <source>The scenario&apos;s scripts will no longer set %1.</source>
        <translation>シナリオのスクリプトは %1 を設定しなくなります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>These ships lose it as a part or an ability: %1.</source>
        <translation>次の機体のパーツまたはアビリティから外れます: %1。</translation>
    </message>
    <message>
        <source>These weapons will no longer name it: %1.</source>
        <translation>次の武器からの指定がなくなります: %1。</translation>
    </message>
    <message>
        <source>These variants of it keep the values that they have: %1.</source>
        <translation>次の派生型は今の値を保ちます: %1。</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Mount %1</source>
        <translation>マウント %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>%1, times</source>
        <translation>%1（乗算）</translation>
    </message>
    <message>
        <source>%1, plus</source>
        <translation>%1（加算）</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>holds its position</source>
        <translation>その場にとどまる</translation>
    </message>
    <message>
        <source>closes in</source>
        <translation>接近する</translation>
    </message>
    <message>
        <source>backs away</source>
        <translation>後退する</translation>
    </message>
    <message>
        <source>circles</source>
        <translation>周回する</translation>
    </message>
    <message>
        <source>weaves from side to side</source>
        <translation>左右に蛇行する</translation>
    </message>
    <message>
        <source>makes passes</source>
        <translation>一撃離脱を繰り返す</translation>
    </message>
    <message>
        <source>%1 against %2 is a stalemate: %3.</source>
        <translation>%1 対 %2 は膠着します。理由: %3。</translation>
    </message>
    <message>
        <source>%1 is untouchable for %2: %3.</source>
        <translation>%2 は %1 に歯が立ちません。理由: %3。</translation>
    </message>
    <message>
        <source>%1 against %2 is left out: equal cost would take over %3 ships on a side.</source>
        <translation>%1 対 %2 は対象外です。同コストにするには片側に %3 機より多く必要です。</translation>
    </message>
    <message>
        <source>Neither has a sure edge over the other.</source>
        <translation>どちらにも確かな優位はありません。</translation>
    </message>
    <message>
        <source>It deals no damage.</source>
        <translation>ダメージを与えません。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%2 で %1</translation>
    </message>
    <message>
        <source>It hits with %1 of what it fires, and deals %2.</source>
        <translation>命中率は %1 で、%2 のダメージを与えます。</translation>
    </message>
    <message>
        <source>It deals %1.</source>
        <translation>%1 のダメージを与えます。</translation>
    </message>
    <message>
        <source>If these scores are exact, someone who picks to win takes %1.</source>
        <translation>このスコアが正確なら、勝ちを狙う人の選択率は %1 です。</translation>
    </message>
    <message>
        <source>%1 and never fires</source>
        <translation>%1が、撃たない</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 and fires broadsides from %2</source>
        <translation>%1（距離 %2 から舷側で射撃）</translation>
    </message>
    <message>
        <source>%1 and fires astern from %2</source>
        <translation>%1（距離 %2 から後方へ射撃）</translation>
    </message>
    <message>
        <source>%1 and fires from %2, turning away between shots</source>
        <translation>%1（距離 %2 から射撃し、合間に向きを変える）</translation>
    </message>
    <message>
        <source>%1 and fires from %2</source>
        <translation>%1（距離 %2 から射撃）</translation>
    </message>
    <message>
        <source>they destroy each other</source>
        <translation>相打ちになる</translation>
    </message>
    <message>
        <source>neither has a weapon that can destroy the other</source>
        <translation>どちらにも相手を破壊できる武器がない</translation>
    </message>
    <message>
        <source>both run out of ammunition or energy</source>
        <translation>どちらも弾薬かエネルギーが尽きる</translation>
    </message>
    <message>
        <source>they recover as fast as they are hurt</source>
        <translation>受けたダメージをすぐに回復する</translation>
    </message>
    <message>
        <source>too few shots land before the time is up</source>
        <translation>時間切れまでに当たる弾が少なすぎる</translation>
    </message>
    <message>
        <source>%1 is unarmed</source>
        <translation>%1 に武器がない</translation>
    </message>
    <message>
        <source>no weapon of %1 can get through its defences</source>
        <translation>%1 のどの武器も防御を破れない</translation>
    </message>
    <message>
        <source>%1 is faster and outranges it</source>
        <translation>%1 のほうが速く、射程も長い</translation>
    </message>
    <message>
        <source>%1 hardly ever gets it in reach</source>
        <translation>%1 が相手をほとんど射程に捉えられない</translation>
    </message>
    <message>
        <source>%1 hardly ever hits it</source>
        <translation>%1 の攻撃がほとんど当たらない</translation>
    </message>
    <message>
        <source>%1 recovers as fast as it is hurt</source>
        <translation>%1 が受けたダメージをすぐに回復する</translation>
    </message>
    <message>
        <source>%1 has far more firepower for its enemy&apos;s toughness</source>
        <translation>相手の耐久力に対して %1 の火力がはるかに高い</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <comment>a ship and its tactic</comment>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>It has its enemy in reach for %1 of the fight.</source>
        <translation>戦闘時間の %1 で敵を射程に捉えています。</translation>
    </message>
    <message>
        <source>It is out of energy for %1 of the time.</source>
        <translation>エネルギー切れの時間は %1 です。</translation>
    </message>
    <message>
        <source>%1 of its missiles are shot down.</source>
        <translation>ミサイルの %1 が撃ち落とされます。</translation>
    </message>
    <message>
        <source>It wins with %1 of its hull left.</source>
        <translation>勝つときは船体が %1 残ります。</translation>
    </message>
    <message>
        <source>Half of the duels are over in %1 s.</source>
        <translation>決闘の半数は %1 秒以内に終わります。</translation>
    </message>
    <message>
        <source>%1 are draws, mostly because %2.</source>
        <translation>%1 は引き分けです。主な理由: %2。</translation>
    </message>
    <message>
        <source>%1 needs a top speed over %2, or a reach near %3.</source>
        <translation>%1 には %2 を超える最高速度か、%3 程度の射程が必要です。</translation>
    </message>
    <message>
        <source>%1 flies in the fixed style “%2”. On “%3” it would score %4.</source>
        <translation>%1 は固定の戦い方「%2」で飛んでいます。「%3」ならスコアは %4 です。</translation>
    </message>
    <message>
        <source>Others like this: %1.</source>
        <translation>同様のもの: ほか %1 件。</translation>
    </message>
    <message>
        <source>%1 is dominated: %2 beats it, and does as well against the rest.</source>
        <translation>%1 は下位互換です。%2 はこれに勝ち、ほかの機体にも同等以上です。</translation>
    </message>
    <message>
        <source>No ship is surely dominated by another.</source>
        <translation>確実に下位互換といえる機体はありません。</translation>
    </message>
    <message>
        <source>A counter cycle, each beating the next: %1.</source>
        <translation>それぞれが次に勝つ、すくみの関係: %1。</translation>
    </message>
    <message>
        <source>Strong for the cost: %1.</source>
        <translation>コストの割に強い: %1。</translation>
    </message>
    <message>
        <source>Weak for the cost: %1.</source>
        <translation>コストの割に弱い: %1。</translation>
    </message>
    <message>
        <source>%1 beats %2 in their own styles, but loses with both on Auto.</source>
        <translation>それぞれの戦い方では %1 が %2 に勝ちますが、両方を自動にすると負けます。</translation>
    </message>
    <message>
        <source>It touches no other matchup.</source>
        <translation>ほかの組み合わせには影響しません。</translation>
    </message>
    <message>
        <source>%1 against %2 from %3 to %4</source>
        <translation>%1 対 %2 が %3 から %4 に</translation>
    </message>
    <message>
        <source>No other matchup surely moves.</source>
        <translation>確実に変わるほかの組み合わせはありません。</translation>
    </message>
    <message>
        <source>It moves %1.</source>
        <translation>%1変わります。</translation>
    </message>
    <message>
        <source>Others that move: %1.</source>
        <translation>ほかに変わるもの: %1 件。</translation>
    </message>
    <message>
        <source>%1 of %2 were flown.</source>
        <translation>%2 件のうち %1 件を試しました。</translation>
    </message>
    <message>
        <source>The score is there already.</source>
        <translation>すでにそのスコアです。</translation>
    </message>
    <message>
        <source>Any one of these is enough.</source>
        <translation>どれか1つで十分です。</translation>
    </message>
    <message>
        <source>No single change was found that gives this score.</source>
        <translation>1つの変更でこのスコアになるものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>These values bring every ship within the margin.</source>
        <translation>この値で、すべての機体が許容差に収まります。</translation>
    </message>
    <message>
        <source>Every ship is within the margin already.</source>
        <translation>すべての機体がすでに許容差に収まっています。</translation>
    </message>
    <message>
        <source>These are the fairest prices that were found, though some still miss the margin.</source>
        <translation>見つかった中で最も公平な価格ですが、許容差に収まらない機体も残っています。</translation>
    </message>
    <message>
        <source>No balance was found. These values came nearest.</source>
        <translation>バランスの取れる値は見つかりませんでした。これが最も近い値です。</translation>
    </message>
    <message>
        <source>No balance was found, and no change came nearer than the present values.</source>
        <translation>バランスの取れる値は見つかりませんでした。現在の値より近づく変更もありません。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 against %2 is a stalemate.</source>
        <translation>%1 対 %2 は膠着します。</translation>
    </message>
    <message>
        <source>%1 is untouchable for %2.</source>
        <translation>%2 は %1 に歯が立ちません。</translation>
    </message>
    <message>
        <source>%1 still scores too little against %2.</source>
        <translation>%2 に対する %1 のスコアがまだ低すぎます。</translation>
    </message>
    <message>
        <source>%1 is off balance, and is locked.</source>
        <translation>%1 はバランスが取れていませんが、固定されています。</translation>
    </message>
    <message>
        <source>%1 is off balance, and none of these knobs changes how it fares.</source>
        <translation>%1 はバランスが取れていませんが、どのパラメーターも成績に影響しません。</translation>
    </message>
    <message>
        <source>%1 would have to change by more than is allowed.</source>
        <translation>%1 を許容範囲を超えて変える必要があります。</translation>
    </message>
    <message>
        <source>%1 would have to pass %2, but their order is kept.</source>
        <translation>%1 が %2 を追い越す必要がありますが、順序は保つ設定です。</translation>
    </message>
    <message>
        <source>The scores leap past the margin, as they do when one hit more kills or one ship more joins. Another knob or a wider margin may help.</source>
        <translation>撃破に必要な命中数や機体数が1つ変わるときのように、スコアが許容差を飛び越えます。別のパラメーターか、より広い許容差を試してください。</translation>
    </message>
    <message>
        <source>%1 by ramming</source>
        <translation>体当たりで %1</translation>
    </message>
    <message>
        <source>%1 runs for %2 of the fight.</source>
        <translation>%1 は戦闘時間の %2 の間、発動しています。</translation>
    </message>
    <message>
        <source>It never uses %1.</source>
        <translation>%1 は一度も使いません。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>無料</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>worth its cost</source>
        <translation>コストに見合う</translation>
    </message>
    <message>
        <source>no sure gain</source>
        <translation>確かな効果なし</translation>
    </message>
    <message>
        <source>about fair</source>
        <translation>ほぼ相応</translation>
    </message>
    <message>
        <source>not worth its cost</source>
        <translation>コストに見合わない</translation>
    </message>
    <message>
        <source>a stalemate, so it has no edge</source>
        <translation>膠着するため優位は不明</translation>
    </message>
    <message>
        <source>The strongest: %1.</source>
        <translation>最も強い機体: %1。</translation>
    </message>
    <message>
        <source>The weakest: %1.</source>
        <translation>最も弱い機体: %1。</translation>
    </message>
    <message>
        <source>%1 and sends out fighters</source>
        <translation>%1（艦載機を発進）</translation>
    </message>
    <message>
        <source>For an even fight, %1 would need %2 times its hull, shield and recovery, with those of %3 divided by as much.</source>
        <translation>互角にするには、%1 の船体・シールド・回復を %2 倍にし、%3 のそれらを同じ数で割る必要があります。</translation>
    </message>
    <message>
        <source>Its pilot keeps to the style “%1”, which did best in practice.</source>
        <translation>パイロットは、練習で最も成績の良かったスタイル「%1」で通します。</translation>
    </message>
    <message>
        <source>Its pilot keeps to the tendency “%1”, which did best in practice.</source>
        <translation>パイロットは、練習で最も成績の良かった傾向「%1」で通します。</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>WaveCells</name>
    <message>
        <source>nothing was written, because a wave would be an empty row or a remark in this sheet.</source>
        <translation>このシートではウェーブが空行か注記になってしまうため、何も書き込んでいません。</translation>
    </message>
</context>
<context>
    <name>WaveLinkText</name>
    <message>
        <source>Both the table and the sheet have changed wave %1, so neither has been touched.</source>
        <translation>ウェーブ %1 は表とシートの両方で変更されているため、どちらもそのままです。</translation>
    </message>
    <message>
        <source>Waves taken from the sheet: %1.</source>
        <translation>シートから取り込んだウェーブ: %1。</translation>
    </message>
    <message>
        <source>Waves written to the sheet: %1.</source>
        <translation>シートに書き込んだウェーブ: %1。</translation>
    </message>
    <message>
        <source>Waves with edits that are not pushed yet: %1.</source>
        <translation>未反映の編集があるウェーブ: %1。</translation>
    </message>
    <message>
        <source>The table and the sheet agree.</source>
        <translation>表とシートは一致しています。</translation>
    </message>
    <message>
        <source>The sheet has no column for %1.</source>
        <translation>シートに %1 の列がありません。</translation>
    </message>
</context>
<context>
    <name>WaveSheetText</name>
    <message>
        <source>expected a number from %1 to %2, but found %3.</source>
        <translation>%1 から %2 の数値が必要ですが、%3 でした。</translation>
    </message>
    <message>
        <source>write a share from 0 to 1, or a percentage such as 50%.</source>
        <translation>0 から 1 の割合か、50% のような百分率で書いてください。</translation>
    </message>
    <message>
        <source>a count of ships must be a whole number.</source>
        <translation>機体の数は整数でなければなりません。</translation>
    </message>
    <message>
        <source>the column %1 is no ship of the preset, and not name, parts, repair, pause or notes.</source>
        <translation>列 %1 はプリセットの機体ではなく、name、parts、repair、pause、notes のどれでもありません。</translation>
    </message>
    <message>
        <source>there are two columns for %1.</source>
        <translation>%1 の列が 2 つあります。</translation>
    </message>
    <message>
        <source>the sheet has no waves below its headings.</source>
        <translation>シートの見出しの下にウェーブがありません。</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <translation>%1 行目、%2</translation>
    </message>
</context>
<context>
    <name>WaveText</name>
    <message>
        <source>Targets</source>
        <translation>標的</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Its enemies come back, so it can never be cleared.</source>
        <translation>敵が復活するため、決して突破できません。</translation>
    </message>
    <message>
        <source>The ship cannot catch or cannot hurt what is left of it.</source>
        <translation>自機は残った敵に追いつけないか、ダメージを与えられません。</translation>
    </message>
    <message>
        <source>The ship does damage, but too slowly.</source>
        <translation>自機はダメージを与えていますが、遅すぎます。</translation>
    </message>
    <message>
        <source>Wave %1 runs out of time in %2 of the trials (%3).</source>
        <translation>ウェーブ %1 は試行の %2 で時間切れになります (%3)。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it is far harder than its neighbours.</source>
        <translation>ウェーブ %1 は急な難所です。前後のウェーブよりはるかに難しくなっています。</translation>
    </message>
    <message>
        <source>%1 of its damage comes from %2.</source>
        <translation>ダメージの %1 は %2 によるものです。</translation>
    </message>
    <message>
        <source>Waves %1 to %2 are dull: they cost no player anything.</source>
        <translation>ウェーブ %1 から %2 は退屈です。どのプレイヤーも何も失いません。</translation>
    </message>
    <message>
        <source>No trial gets past wave %1 (%2).</source>
        <translation>ウェーブ %1 を突破する試行はありません (%2)。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 を %2 から %3 へ</translation>
    </message>
    <message>
        <source>wave %1 from %2 enemies to %3</source>
        <translation>ウェーブ %1 の敵を %2 機から %3 機へ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>イージー</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1 のことですか?</translation>
    </message>
</context>
<context>
    <name>XmlText</name>
    <message>
        <source>this is not XML (%1).</source>
        <translation>これは XML ではありません (%1)。</translation>
    </message>
</context>
<context>
    <name>YamlText</name>
    <message>
        <source>this is a YAML alias, which Unity does not write. Write the value out.</source>
        <translation>これは Unity が書き出さない YAML のエイリアスです。値を直接書いてください。</translation>
    </message>
    <message>
        <source>this is not YAML (%1).</source>
        <translation>これは YAML ではありません (%1)。</translation>
    </message>
</context>
<context>
    <name>driftlab</name>
    <message>
        <source>The ship cannot move.</source>
        <translation>自機は動けません。</translation>
    </message>
    <message>
        <source>The ship can neither turn nor thrust backward.</source>
        <translation>自機は旋回も逆噴射もできません。</translation>
    </message>
    <message>
        <source>With no speed limit and no drag, the ship has no top speed.</source>
        <translation>速度制限も抵抗もないため、最高速度はありません。</translation>
    </message>
    <message>
        <source>Drag sets the top speed, so the ship only ever nears it.</source>
        <translation>最高速度が抵抗で決まるため、近づくだけで到達しません。</translation>
    </message>
    <message>
        <source>Nothing is killed in any trial.</source>
        <translation>どの試行でも撃破がありません。</translation>
    </message>
    <message>
        <source>The shot does not move.</source>
        <translation>弾が動きません。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>u/s</translation>
    </message>
    <message>
        <source>The speed that endless full thrust along one axis leads to.</source>
        <translation>1 つの軸に全力で噴射し続けたときに達する速さです。</translation>
    </message>
    <message>
        <source>Time to top speed</source>
        <translation>最高速度到達</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>From rest to the speed limit, at full thrust.</source>
        <translation>全力噴射で、静止から上限速度に達するまでの時間です。</translation>
    </message>
    <message>
        <source>Time to 90%</source>
        <translation>90% 到達</translation>
    </message>
    <message>
        <source>From rest to nine tenths of top speed, at full thrust.</source>
        <translation>全力噴射で、静止から最高速度の 9 割に達するまでの時間です。</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>停止時間</translation>
    </message>
    <message>
        <source>Stop distance</source>
        <translation>停止距離</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>How far the ship slides while it stops from top speed the quicker way.</source>
        <translation>最高速度から速いほうの方法で止まるまでに進む距離です。</translation>
    </message>
    <message>
        <source>Shot drift</source>
        <translation>弾の流れ</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>How far from its aim a sideways shot flies at top speed.</source>
        <translation>最高速度で真横に撃った弾が、照準からずれる角度です。</translation>
    </message>
    <message>
        <source>Reach, still</source>
        <translation>射程 (静止)</translation>
    </message>
    <message>
        <source>Reach, chasing</source>
        <translation>射程 (追跡)</translation>
    </message>
    <message>
        <source>Reach, fleeing</source>
        <translation>射程 (逃走)</translation>
    </message>
    <message>
        <source>Dodge range</source>
        <translation>回避不能距離</translation>
    </message>
    <message>
        <source>Inside this range, a still opponent cannot get out of a shot&apos;s way.</source>
        <translation>この距離より内側では、静止した相手は弾を避けられません。</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>No-escape range</source>
        <translation>逃走不能距離</translation>
    </message>
    <message>
        <source>Missile dead zone</source>
        <translation>ミサイルの死角</translation>
    </message>
    <message>
        <source>The greatest range abeam at which a missile circles a still opponent and never hits. 0 means none.</source>
        <translation>真横で静止した相手の周りをミサイルが回り続けて当たらない、最大の距離です。0 は死角なしです。</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>撃破時間</translation>
    </message>
    <message>
        <source>Kill rate</source>
        <translation>撃破率</translation>
    </message>
    <message>
        <source>It would take too many ticks to find out.</source>
        <translation>求めるのに必要なティック数が多すぎます。</translation>
    </message>
    <message>
        <source>It needs a scenario.</source>
        <translation>シナリオが必要です。</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Expired short</source>
        <translation>手前で消滅</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Aimed off</source>
        <translation>照準ずれ</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>回避された</translation>
    </message>
    <message>
        <source>Tunnelled</source>
        <translation>すり抜け</translation>
    </message>
    <message>
        <source>Turn-limited</source>
        <translation>旋回不足</translation>
    </message>
    <message>
        <source>Target already dead</source>
        <translation>撃破済みの標的</translation>
    </message>
    <message>
        <source>Aimed at nothing</source>
        <translation>標的なし</translation>
    </message>
    <message>
        <source>Not followed</source>
        <translation>追跡対象外</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>慣性飛行</translation>
    </message>
    <message>
        <source>Jink</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>直方体</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>正規分布</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Thrusting</source>
        <translation>噴射中</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>機首</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲塔</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>見越し</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>比例航法</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>スイープ判定</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点判定</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>No effect until “Limit speed” is on.</source>
        <translation>「速度を制限する」をオンにするまで効果はありません。</translation>
    </message>
    <message>
        <source>No effect until “Steering” is “Nose”.</source>
        <translation>「操縦方式」を「機首」にするまで効果はありません。</translation>
    </message>
    <message>
        <source>No effect while the missile&apos;s “Launch” is “Off”.</source>
        <translation>ミサイルの「発射」が「オフ」の間は効果がありません。</translation>
    </message>
    <message>
        <source>No effect while “Launch” is “Off” or “Guidance” is “Direct”.</source>
        <translation>「発射」が「オフ」、または「誘導」が「直接」の間は効果がありません。</translation>
    </message>
    <message>
        <source>No effect until missiles launch with “Proportional” guidance.</source>
        <translation>「比例航法」の誘導でミサイルを発射するまで効果はありません。</translation>
    </message>
    <message>
        <source>No effect until “Method” is “Grid”.</source>
        <translation>「方式」を「グリッド」にするまで効果はありません。</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>機銃</translation>
    </message>
    <message>
        <source>Lock-on</source>
        <translation>ロックオン</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>標的</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>kg·u/s²</source>
        <translation>kg·u/s²</translation>
    </message>
    <message>
        <source>The force of the engine. Acceleration is thrust divided by mass.</source>
        <translation>エンジンの力です。加速度は推力を質量で割った値になります。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Divides thrust and recoil. A heavy ship is slow to start and slow to stop.</source>
        <translation>推力と反動はこの値で割られます。重い機体は動き出しも停止も遅くなります。</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>上限速度</translation>
    </message>
    <message>
        <source>The speed limit. At the limit the ship can still bend its course.</source>
        <translation>速さの上限です。上限に達していても針路は曲げられます。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>Limit speed</source>
        <translation>速度を制限する</translation>
    </message>
    <message>
        <source>Off ignores the max speed, so that only drag holds the ship back.</source>
        <translation>オフにすると上限速度を無視し、抵抗だけが自機を抑えます。</translation>
    </message>
    <message>
        <source>Drag acts</source>
        <translation>抵抗の作用</translation>
    </message>
    <message>
        <source>Whether drag always acts, or only while the engine burns.</source>
        <translation>抵抗が常に働くか、噴射中だけ働くかを選びます。</translation>
    </message>
    <message>
        <source>Input ramp</source>
        <translation>入力の立ち上がり</translation>
    </message>
    <message>
        <source>The time an axis takes from 0 to 1. Unity&apos;s keyboard axes take a third of a second.</source>
        <translation>軸入力が 0 から 1 になるまでの時間です。Unity のキーボード軸では 3 分の 1 秒です。</translation>
    </message>
    <message>
        <source>Limit diagonal</source>
        <translation>斜め入力の制限</translation>
    </message>
    <message>
        <source>Off gives 1.414 times the thrust on two keys. On shortens input that is longer than 1.</source>
        <translation>オフでは 2 つのキーで推力が 1.414 倍になります。オンでは長さが 1 を超える入力を縮めます。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操縦方式</translation>
    </message>
    <message>
        <source>Direct thrusts along the world&apos;s axes. Nose turns the ship and thrusts along it.</source>
        <translation>「直接」はワールドの軸に沿って噴射します。「機首」は機体を回し、その向きに噴射します。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>How fast the nose turns.</source>
        <translation>機首が回る速さです。</translation>
    </message>
    <message>
        <source>Reverse thrust</source>
        <translation>逆噴射</translation>
    </message>
    <message>
        <source>The factor on backward thrust.</source>
        <translation>後方への推力の倍率です。</translation>
    </message>
    <message>
        <source>Strafe thrust</source>
        <translation>横噴射</translation>
    </message>
    <message>
        <source>The factor on sideways thrust.</source>
        <translation>横方向への推力の倍率です。</translation>
    </message>
    <message>
        <source>Muzzle velocity</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>A shot&apos;s own speed, on top of what it keeps from the ship.</source>
        <translation>自機から引き継ぐ速度に加わる、弾自身の速さです。</translation>
    </message>
    <message>
        <source>Inherit velocity</source>
        <translation>速度の継承</translation>
    </message>
    <message>
        <source>The share of the ship&apos;s velocity that a shot keeps. At 0, shots fly exactly where they are aimed.</source>
        <translation>弾が引き継ぐ自機の速度の割合です。0 では狙った方向にそのまま飛びます。</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>連射速度</translation>
    </message>
    <message>
        <source>Shots a second, whatever the tick rate.</source>
        <translation>1 秒あたりの発射数です。ティックレートには左右されません。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How long a shot flies. With the muzzle velocity it sets the reach of the gun.</source>
        <translation>弾が飛ぶ時間です。初速と合わせて機銃の射程が決まります。</translation>
    </message>
    <message>
        <source>Shot radius</source>
        <translation>弾の半径</translation>
    </message>
    <message>
        <source>A shot hits when it comes within its own radius plus the target&apos;s.</source>
        <translation>弾と標的の半径の合計まで近づくと命中します。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>hp</source>
        <translation>hp</translation>
    </message>
    <message>
        <source>The health that one hit takes away.</source>
        <translation>1 回の命中で減る耐久力です。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Each shot leaves up to this far to either side of the aim.</source>
        <translation>弾は照準の左右に最大でこの角度だけずれます。</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>kg·u/s</source>
        <translation>kg·u/s</translation>
    </message>
    <message>
        <source>The impulse of each shot on the ship. Here mass matters apart from thrust.</source>
        <translation>1 発ごとに自機が受ける力積です。ここでは質量が推力とは別に効きます。</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>搭載方式</translation>
    </message>
    <message>
        <source>A turret fires along the aim. A nose gun fires along the heading.</source>
        <translation>「砲塔」は照準の方向に、「機首」は機体の向きに撃ちます。</translation>
    </message>
    <message>
        <source>Circle radius</source>
        <translation>円の半径</translation>
    </message>
    <message>
        <source>A target locks while its centre is inside this circle on screen, at any depth.</source>
        <translation>標的の中心が画面上でこの円に入っている間、深さに関係なくロックします。</translation>
    </message>
    <message>
        <source>Circle offset</source>
        <translation>円のオフセット</translation>
    </message>
    <message>
        <source>How far the circle&apos;s centre lies from the ship, along the aim.</source>
        <translation>照準方向に測った、自機から円の中心までの距離です。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The greatest distance, in 3D, at which a target locks.</source>
        <translation>標的をロックできる最大の距離 (3D) です。</translation>
    </message>
    <message>
        <source>Time to lock</source>
        <translation>ロック時間</translation>
    </message>
    <message>
        <source>How long a target must stay inside the circle before the lock holds.</source>
        <translation>ロックが成立するまで、標的が円の中にいる必要のある時間です。</translation>
    </message>
    <message>
        <source>Max locks</source>
        <translation>最大ロック数</translation>
    </message>
    <message>
        <source>How many targets can be locked at once. Free slots go to those nearest the circle&apos;s centre.</source>
        <translation>同時にロックできる標的の数です。空き枠は円の中心に近い標的に割り当てられます。</translation>
    </message>
    <message>
        <source>Camera height</source>
        <translation>カメラの高さ</translation>
    </message>
    <message>
        <source>How far the camera hangs above the ship. A low camera draws deep targets toward the centre.</source>
        <translation>自機からカメラまでの高さです。低いほど、深い標的が中央に寄って見えます。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>発射</translation>
    </message>
    <message>
        <source>Auto launches whenever it may, and manual only while the launch key is held. Off turns lock-on off too.</source>
        <translation>「自動」は可能なときに常に、「手動」は発射キーを押している間だけ発射します。「オフ」ではロックオンも止まります。</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>誘導</translation>
    </message>
    <message>
        <source>Direct always points at the target. Pursuit turns toward it, lead toward the intercept, and proportional with the line of sight.</source>
        <translation>「直接」は常に標的を向きます。「追尾」は標的へ、「見越し」は会合点へ、「比例航法」は視線の動きに合わせて旋回します。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>発射間隔</translation>
    </message>
    <message>
        <source>The time between launches.</source>
        <translation>発射から次の発射までの時間です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>A missile&apos;s own full speed.</source>
        <translation>ミサイル自身の最高の速さです。</translation>
    </message>
    <message>
        <source>Spin-up</source>
        <translation>加速時間</translation>
    </message>
    <message>
        <source>The time a missile takes to reach its full speed.</source>
        <translation>ミサイルが最高の速さに達するまでの時間です。</translation>
    </message>
    <message>
        <source>How fast a missile can turn. A slow turn leaves a dead zone beside the ship.</source>
        <translation>ミサイルが曲がれる速さです。遅いと自機の横に死角ができます。</translation>
    </message>
    <message>
        <source>Navigation gain</source>
        <translation>航法定数</translation>
    </message>
    <message>
        <source>The missile turns this many times as fast as the line of sight to its target.</source>
        <translation>ミサイルは、標的への視線が回る速さのこの倍率で旋回します。</translation>
    </message>
    <message>
        <source>How long a missile flies.</source>
        <translation>ミサイルが飛ぶ時間です。</translation>
    </message>
    <message>
        <source>The share of the ship&apos;s velocity at launch that a missile carries for life.</source>
        <translation>発射時の自機の速度のうち、ミサイルが最後まで保つ割合です。</translation>
    </message>
    <message>
        <source>Missile radius</source>
        <translation>ミサイルの半径</translation>
    </message>
    <message>
        <source>A missile hits when it comes within its own radius plus the target&apos;s.</source>
        <translation>ミサイルと標的の半径の合計まで近づくと命中します。</translation>
    </message>
    <message>
        <source>Needs a lock</source>
        <translation>ロック必須</translation>
    </message>
    <message>
        <source>Off also launches with no lock. Such a missile flies straight and hits the first target it touches.</source>
        <translation>オフではロックなしでも発射します。そのミサイルは直進し、最初に触れた標的に命中します。</translation>
    </message>
    <message>
        <source>Hit rule</source>
        <translation>命中規則</translation>
    </message>
    <message>
        <source>Contact hits on touching. Step hits when the target&apos;s centre is nearer than one tick&apos;s step, as simple engines do.</source>
        <translation>「接触」は触れると命中します。「ステップ」は簡易なエンジンと同じく、標的の中心が 1 ティックの移動量より近いと命中します。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The size of targets that give none of their own.</source>
        <translation>大きさを指定していない標的の大きさです。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>The health of targets that give none of their own.</source>
        <translation>耐久力を指定していない標的の耐久力です。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>u/s²</source>
        <translation>u/s²</translation>
    </message>
    <message>
        <source>The speed limit of targets that manoeuvre. Coasting targets ignore it.</source>
        <translation>機動する標的の速さの上限です。慣性飛行の標的には適用されません。</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>反応時間</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>ティックレート</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Simulation steps a second. Changing it restarts the flight.</source>
        <translation>1 秒あたりのシミュレーションのステップ数です。変更すると飛行をやり直します。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>衝突判定</translation>
    </message>
    <message>
        <source>Swept tests a shot&apos;s whole step. Point tests only where it ends, as a naive engine does, so that fast shots tunnel.</source>
        <translation>「スイープ判定」は弾の移動全体を調べます。「点判定」は素朴なエンジンと同じく終点だけを調べるため、速い弾はすり抜けます。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>How shots find their targets. It changes the cost, never a result.</source>
        <translation>弾が標的を探す方法です。変わるのはコストだけで、結果は変わりません。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルの大きさ</translation>
    </message>
    <message>
        <source>The side of a grid cell; 0 chooses it automatically. Small cells cost more to fill, and large ones test more pairs.</source>
        <translation>グリッドのセルの一辺です。0 では自動で決めます。小さいと登録のコストが増え、大きいと判定するペアが増えます。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Jinks every</source>
        <translation>転回の間隔</translation>
    </message>
    <message>
        <source>from preset</source>
        <translation>プリセットの値</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>位置 y</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Measured from</source>
        <translation>位置の基準</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度 x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度 y</translation>
    </message>
    <message>
        <source>Velocity down</source>
        <translation>下向きの速度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>最小の速さ</translation>
    </message>
    <message>
        <source>Greatest speed</source>
        <translation>最大の速さ</translation>
    </message>
    <message>
        <source>Appears at</source>
        <translation>出現時刻</translation>
    </message>
    <message>
        <source>Stays for</source>
        <translation>滞在時間</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Respawns after</source>
        <translation>再出現まで</translation>
    </message>
    <message>
        <source>never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Target count</source>
        <translation>標的数</translation>
    </message>
    <message>
        <source>The ship cannot turn.</source>
        <translation>この機体は旋回できません。</translation>
    </message>
    <message>
        <source>With no drag and no brake, the ship coasts for ever.</source>
        <translation>抵抗もブレーキもないため、いつまでも慣性で進みます。</translation>
    </message>
    <message>
        <source>No shot is fired in any trial.</source>
        <translation>どの試行でも弾が撃たれません。</translation>
    </message>
    <message>
        <source>No missile is launched in any trial.</source>
        <translation>どの試行でもミサイルが発射されません。</translation>
    </message>
    <message>
        <source>The last enemy dies in no trial.</source>
        <translation>どの試行でも敵は全滅しません。</translation>
    </message>
    <message>
        <source>The scenario lasts no time.</source>
        <translation>シナリオの長さが0です。</translation>
    </message>
    <message>
        <source>From top speed to rest the quicker way: reverse thrust, the brake, or a half turn and then a burn.</source>
        <translation>最高速度から停止まで。逆噴射、ブレーキ、反転して噴射のうち、最も速い方法です。</translation>
    </message>
    <message>
        <source>Turn-around time</source>
        <translation>反転時間</translation>
    </message>
    <message>
        <source>The time for the nose to turn right round and settle. With direct steering it is 0.</source>
        <translation>機首が真後ろを向いて止まるまでの時間。直接操縦では0です。</translation>
    </message>
    <message>
        <source>Coast distance</source>
        <translation>惰行距離</translation>
    </message>
    <message>
        <source>How far the ship slides from top speed with no input, until drag or the brake has stopped it.</source>
        <translation>最高速度から入力なしで、抵抗かブレーキで止まるまでに進む距離。</translation>
    </message>
    <message>
        <source>Sustained damage</source>
        <translation>持続ダメージ</translation>
    </message>
    <message>
        <source>The share of the first gun&apos;s shots that hit, over many seeds of the scenario. Those in flight at its end are followed to theirs.</source>
        <translation>シナリオを多数のシードで飛ばしたときの、最初の機銃の弾が命中する割合。終了時に飛んでいる弾も最後まで追います。</translation>
    </message>
    <message>
        <source>The mean time of the ship&apos;s own first kill, among the trials of the scenario that have one.</source>
        <translation>自機による撃破があった試行での、最初の撃破までの平均時間。</translation>
    </message>
    <message>
        <source>The share of the scenario&apos;s trials in which the ship makes a kill.</source>
        <translation>自機が撃破を挙げた試行の割合。</translation>
    </message>
    <message>
        <source>Kills a minute</source>
        <translation>毎分撃破数</translation>
    </message>
    <message>
        <source>/min</source>
        <translation>/分</translation>
    </message>
    <message>
        <source>The ship&apos;s own kills, over the whole length of the scenario.</source>
        <translation>シナリオ全体を通した、自機による撃破の数。</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>全滅時間</translation>
    </message>
    <message>
        <source>The mean time at which the last enemy dies with none still to come, among the trials in which it does.</source>
        <translation>後続の敵もなく最後の敵が倒れるまでの平均時間。そうなった試行だけを数えます。</translation>
    </message>
    <message>
        <source>Missile hit rate</source>
        <translation>ミサイル命中率</translation>
    </message>
    <message>
        <source>The share of the first missile&apos;s launches that hit. Those in flight at the scenario&apos;s end are followed to theirs.</source>
        <translation>最初のミサイルが命中する割合。シナリオの終了時に飛んでいるものも最後まで追います。</translation>
    </message>
    <message>
        <source>Survival rate</source>
        <translation>生存率</translation>
    </message>
    <message>
        <source>The share of the scenario&apos;s trials in which the ship is alive at the end.</source>
        <translation>終了時に機体が生き残っている試行の割合。</translation>
    </message>
    <message>
        <source>Survival time</source>
        <translation>生存時間</translation>
    </message>
    <message>
        <source>The mean time until the ship dies. A survivor counts the whole length of the scenario.</source>
        <translation>機体が撃破されるまでの平均時間。生き残った場合はシナリオの全長を数えます。</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>ビーム</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>パイロット</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>マウント</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主武器</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>副武器</translation>
    </message>
    <message>
        <source>Point defence</source>
        <translation>近接防御</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>How far ahead of the ship&apos;s centre the mount stands.</source>
        <translation>機体の中心からマウントまでの前方への距離。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>How far to the left of the ship&apos;s centre the mount stands.</source>
        <translation>機体の中心からマウントまでの左への距離。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The middle of the mount&apos;s arc, counter-clockwise from the nose. A missile leaves along it.</source>
        <translation>射界の中心。機首から反時計回りです。ミサイルはこの向きに出ます。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>射界</translation>
    </message>
    <message>
        <source>The whole width that the mount can point within. 0 is a fixed gun, and 360 a full turret.</source>
        <translation>マウントが向けられる範囲の全幅。0は固定砲、360は全周砲塔です。</translation>
    </message>
    <message>
        <source>How fast the mount turns within its arc. At 0 it turns at once.</source>
        <translation>マウントが射界の中で回る速さ。0なら即座に向きます。</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>No effect while “Arena” is “Open”.</source>
        <translation>「アリーナ」が「開放」の間は効果がありません。</translation>
    </message>
    <message>
        <source>How hard targets that manoeuvre can accelerate.</source>
        <translation>機動する標的が出せる加速度。</translation>
    </message>
    <message>
        <source>The delay before a target dodges, flees or chases.</source>
        <translation>標的が回避、逃走、追跡を始めるまでの遅れ。</translation>
    </message>
    <message>
        <source>Ram damage</source>
        <translation>体当たりダメージ</translation>
    </message>
    <message>
        <source>Above 0, a target that touches an enemy ship deals this damage, and dies.</source>
        <translation>0より大きいと、敵の機体に触れた標的はこのダメージを与えて消えます。</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Open space has no edge. With wrap, what leaves one side comes in at the other. Walls stop ships and bounce targets.</source>
        <translation>開放には端がありません。ループでは端から出たものが反対側から入ります。壁は機体を止め、標的を跳ね返します。</translation>
    </message>
    <message>
        <source>The size of the arena from left to right. Its centre is the origin.</source>
        <translation>アリーナの左右の大きさ。中心は原点です。</translation>
    </message>
    <message>
        <source>The size of the arena from bottom to top.</source>
        <translation>アリーナの上下の大きさ。</translation>
    </message>
    <message>
        <source>Armour rule</source>
        <translation>装甲ルール</translation>
    </message>
    <message>
        <source>Flat takes the armour off each hit. Percent takes off that many percent. Ratio lets hit ÷ (hit + armour) of it through, and at least 15%.</source>
        <translation>減算は一撃ごとに装甲の値を引きます。割合はそのパーセントだけ減らします。比率は 威力 ÷ (威力 + 装甲) の割合を通し、最低でも15%を通します。</translation>
    </message>
    <message>
        <source>Unity 2D</source>
        <translation>Unity 2D</translation>
    </message>
    <message>
        <source>Unity 3D</source>
        <translation>Unity 3D</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>Brawl</source>
        <translation>接近戦</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>引き撃ち</translation>
    </message>
    <message>
        <source>Joust</source>
        <translation>一撃離脱</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>No effect until the shield has a capacity.</source>
        <translation>シールドに容量を設定するまで効果がありません。</translation>
    </message>
    <message>
        <source>No effect until the ship mounts a missile whose “Launch” is not “Off”.</source>
        <translation>「発射」が「オフ」でないミサイルを搭載するまで効果がありません。</translation>
    </message>
    <message>
        <source>Friction. Each tick takes this share of the velocity, times dt. The drag law says exactly how.</source>
        <translation>摩擦。ティックごとに、この値にdtを掛けた割合の速度を失います。正確な式は抵抗の式で決まります。</translation>
    </message>
    <message>
        <source>Turn acceleration</source>
        <translation>旋回加速度</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>How fast a turn builds up and dies down. At 0 the nose turns at its full rate at once.</source>
        <translation>旋回が立ち上がり、収まる速さ。0なら即座に最大の速さで旋回します。</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>ブレーキ</translation>
    </message>
    <message>
        <source>The speed that the ship loses each second while it does not thrust, down to rest.</source>
        <translation>噴射していない間に毎秒失う速さ。停止するまで効きます。</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>抵抗の式</translation>
    </message>
    <message>
        <source>Which engine&apos;s formula applies the drag: Unity&apos;s Rigidbody2D, its Rigidbody, or Godot&apos;s linear damp.</source>
        <translation>どのエンジンの式で抵抗を掛けるか。Unity の Rigidbody2D、Rigidbody、または Godot の linear damp です。</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>The damage that the ship can take before it dies.</source>
        <translation>撃破されるまでに耐えられるダメージ。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>装甲</translation>
    </message>
    <message>
        <source>Lessens each hit on the hull, as the world&apos;s armour rule says.</source>
        <translation>ワールドの装甲ルールに従って、船体への一撃ごとのダメージを減らします。</translation>
    </message>
    <message>
        <source>Ship radius</source>
        <translation>機体の半径</translation>
    </message>
    <message>
        <source>The size of the ship, as weapons see it.</source>
        <translation>武器から見た機体の大きさ。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>The ship&apos;s price or point value. It changes nothing in a flight.</source>
        <translation>機体の価格またはポイント。飛行には影響しません。</translation>
    </message>
    <message>
        <source>The damage that the shield absorbs before any reaches the hull.</source>
        <translation>船体に届く前にシールドが吸収するダメージ。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Shield regen</source>
        <translation>シールド回復</translation>
    </message>
    <message>
        <source>hp/s</source>
        <translation>hp/s</translation>
    </message>
    <message>
        <source>What the shield regains each second.</source>
        <translation>シールドが毎秒回復する量。</translation>
    </message>
    <message>
        <source>Shield delay</source>
        <translation>回復の遅れ</translation>
    </message>
    <message>
        <source>How long after the ship was last struck the shield starts to regain.</source>
        <translation>最後に被弾してからシールドが回復し始めるまでの時間。</translation>
    </message>
    <message>
        <source>The store that weapons draw on. A ship starts with it full.</source>
        <translation>武器が使う蓄え。機体は満タンで始まります。</translation>
    </message>
    <message>
        <source>Energy regen</source>
        <translation>エネルギー回復</translation>
    </message>
    <message>
        <source>The energy that the ship regains each second.</source>
        <translation>機体が毎秒回復するエネルギー。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>戦い方</translation>
    </message>
    <message>
        <source>Preferred range</source>
        <translation>好む距離</translation>
    </message>
    <message>
        <source>The pilot knows the others only as they were this long ago.</source>
        <translation>パイロットは、この時間だけ前の相手の様子しか知りません。</translation>
    </message>
    <message>
        <source>Aim error</source>
        <translation>照準誤差</translation>
    </message>
    <message>
        <source>The pilot&apos;s aim wanders slowly, up to this far to either side.</source>
        <translation>パイロットの照準は、左右にこの角度までゆっくりさまよいます。</translation>
    </message>
    <message>
        <source>The share of the threats that the pilot tries to dodge.</source>
        <translation>パイロットが避けようとする脅威の割合。</translation>
    </message>
    <message>
        <source>No effect until there are two pellets or more.</source>
        <translation>散弾数を2以上にするまで効果がありません。</translation>
    </message>
    <message>
        <source>No effect until there is a magazine.</source>
        <translation>弾倉を設定するまで効果がありません。</translation>
    </message>
    <message>
        <source>Against shields</source>
        <translation>対シールド</translation>
    </message>
    <message>
        <source>The factor on its damage to a shield.</source>
        <translation>シールドへのダメージの倍率。</translation>
    </message>
    <message>
        <source>Against hulls</source>
        <translation>対船体</translation>
    </message>
    <message>
        <source>The factor on its damage to a hull or a target.</source>
        <translation>船体や標的へのダメージの倍率。</translation>
    </message>
    <message>
        <source>Energy cost</source>
        <translation>消費エネルギー</translation>
    </message>
    <message>
        <source>The energy that one firing takes. Without it, the weapon does not fire.</source>
        <translation>一回の射撃に使うエネルギー。足りなければ撃てません。</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>弾倉</translation>
    </message>
    <message>
        <source>The firings between reloads. A small magazine makes a burst, and 0 never reloads.</source>
        <translation>再装填までの射撃回数。小さくするとバーストになり、0なら再装填しません。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再装填</translation>
    </message>
    <message>
        <source>The wait after the firing that empties the magazine.</source>
        <translation>弾倉を撃ち切った後の待ち時間。</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>The firings that each mount has in all. 0 never runs out.</source>
        <translation>マウントごとの総射撃回数。0なら尽きません。</translation>
    </message>
    <message>
        <source>Knock-back</source>
        <translation>ノックバック</translation>
    </message>
    <message>
        <source>The impulse that a direct hit gives a ship. It is divided by that ship&apos;s mass.</source>
        <translation>直撃が機体に与える力積。その機体の質量で割られます。</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>爆発半径</translation>
    </message>
    <message>
        <source>A hit also damages the other enemies within this distance, less the farther they are.</source>
        <translation>命中すると、この距離内にいる他の敵にもダメージを与えます。遠いほど小さくなります。</translation>
    </message>
    <message>
        <source>Pellets</source>
        <translation>散弾数</translation>
    </message>
    <message>
        <source>The shots that one firing sends out, each with the full damage and recoil.</source>
        <translation>一回の射撃で出る弾の数。一発ごとに同じダメージと反動があります。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇の角度</translation>
    </message>
    <message>
        <source>The angle between the outer two pellets. 360 makes an even ring.</source>
        <translation>両端の弾の間の角度。360なら均等な輪になります。</translation>
    </message>
    <message>
        <source>The damage that shoots a missile down. At 0 nothing can hit it.</source>
        <translation>ミサイルを撃ち落とすのに必要なダメージ。0なら何も当たりません。</translation>
    </message>
    <message>
        <source>cannot be hit</source>
        <translation>撃墜不可</translation>
    </message>
    <message>
        <source>How far the beam reaches. It stops at the first enemy.</source>
        <translation>ビームが届く距離。最初の敵で止まります。</translation>
    </message>
    <message>
        <source>The damage of one second on target.</source>
        <translation>一秒間当て続けたときのダメージ。</translation>
    </message>
    <message>
        <source>The energy that one second of firing takes, hit or miss.</source>
        <translation>命中の有無によらず、一秒間の照射に使うエネルギー。</translation>
    </message>
    <message>
        <source>Shot down</source>
        <translation>撃墜された</translation>
    </message>
    <message>
        <source>Missed a missile</source>
        <translation>ミサイルを外した</translation>
    </message>
    <message>
        <source>Its pilot</source>
        <translation>パイロット</translation>
    </message>
    <message>
        <source>Flown by</source>
        <translation>操縦者</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>0 (yours)</source>
        <translation>0（味方）</translation>
    </message>
    <message>
        <source>Ship count</source>
        <translation>機体数</translation>
    </message>
    <message>
        <source>Turns every</source>
        <translation>切り返しの間隔</translation>
    </message>
    <message>
        <source>You or the script</source>
        <translation>自分またはスクリプト</translation>
    </message>
    <message>
        <source>Nobody: it coasts</source>
        <translation>なし（慣性で進む）</translation>
    </message>
    <message>
        <source>Its script</source>
        <translation>専用のスクリプト</translation>
    </message>
    <message>
        <source>The roster has no other ship.</source>
        <translation>ロスターにほかの機体がありません。</translation>
    </message>
    <message>
        <source>Duel score</source>
        <translation>決闘スコア</translation>
    </message>
    <message>
        <source>The ship&apos;s wins and half its draws, as a share of its duels with the opponent.</source>
        <translation>対戦相手との決闘のうち、勝ちと引き分けの半分が占める割合です。</translation>
    </message>
    <message>
        <source>Duel time</source>
        <translation>決闘時間</translation>
    </message>
    <message>
        <source>The time within which half of the ship&apos;s duels with the opponent are over.</source>
        <translation>対戦相手との決闘の半数が終わるまでの時間です。</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>The mean of the ship&apos;s duel scores against each other ship of the roster.</source>
        <translation>ロスターのほかの各機体に対する決闘スコアの平均です。</translation>
    </message>
    <message>
        <source>Time to veer 45°</source>
        <translation>45° の進路変更</translation>
    </message>
    <message>
        <source>At top speed, the time that full sideways thrust takes to change the course by 45°.</source>
        <translation>最高速度から、真横への全推力で進路を 45° 変えるのにかかる時間。</translation>
    </message>
    <message>
        <source>Shots that hit</source>
        <translation>命中した弾</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>/回</translation>
    </message>
    <message>
        <source>The mean number of hits by all the ship&apos;s guns in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりの、機体のすべての機銃の平均命中数。</translation>
    </message>
    <message>
        <source>Shots that miss</source>
        <translation>外れた弾</translation>
    </message>
    <message>
        <source>The mean number of misses by all the ship&apos;s guns in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりの、機体のすべての機銃の外れた弾の平均数。</translation>
    </message>
    <message>
        <source>Missiles that hit</source>
        <translation>命中したミサイル</translation>
    </message>
    <message>
        <source>The mean number of the ship&apos;s missiles that hit in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりの、命中したミサイルの平均数。</translation>
    </message>
    <message>
        <source>Missiles that miss</source>
        <translation>外れたミサイル</translation>
    </message>
    <message>
        <source>The mean number of the ship&apos;s missiles that miss or are shot down in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりの、外れたか撃墜されたミサイルの平均数。</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>与ダメージ</translation>
    </message>
    <message>
        <source>The mean damage that the ship does to shields and hulls in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりに、機体がシールドと船体に与える平均ダメージ。</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>The mean damage to the ship&apos;s own shield and hull in one run of the scenario.</source>
        <translation>シナリオ 1 回あたりに、自機のシールドと船体が受ける平均ダメージ。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>ダート</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>クルーザー</translation>
    </message>
    <message>
        <source>Raptor</source>
        <translation>ラプター</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>ニードル</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>フォーク</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>ウィング</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>バージ</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>ソーサー</translation>
    </message>
    <message>
        <source>The ship has no missile that is switched on.</source>
        <translation>この機体には有効なミサイルがありません。</translation>
    </message>
    <message>
        <source>How far a shot gets from the centre of a ship at rest, in the best direction that its mount allows.</source>
        <translation>静止した機体の中心から、マウントが向けられる最良の方向へ弾が届く距離です。</translation>
    </message>
    <message>
        <source>How far a shot gains on an opponent ahead, when both ships are at top speed. It is 0 if the gun cannot fire ahead.</source>
        <translation>両機が最高速度のとき、前方の相手に弾が迫れる距離です。前方へ撃てない砲では 0 です。</translation>
    </message>
    <message>
        <source>How far a shot gets toward a chaser behind, when both ships are at top speed. The ship may turn round to fire. If it is more than the chaser&apos;s reach, the fleeing ship can kite.</source>
        <translation>両機が最高速度のとき、後方の追手へ弾が届く距離です。機体は振り向いて撃つこともできます。追手の射程より長ければ、逃げる側は引き撃ちができます。</translation>
    </message>
    <message>
        <source>Primary damage</source>
        <translation>主武器のダメージ</translation>
    </message>
    <message>
        <source>The damage a second of the primary mounts that can fire at one opponent together, with pellets and reloads, if everything hits.</source>
        <translation>1つの相手を同時に撃てる主武器マウントの毎秒ダメージです。散弾とリロードを含み、全弾命中を前提とします。</translation>
    </message>
    <message>
        <source>The damage a second that energy allows in the long run, from the mounts on any trigger that can fire at one opponent together.</source>
        <translation>トリガーを問わず、1つの相手を同時に撃てるマウントが、エネルギーの範囲で長期的に出せる毎秒ダメージです。</translation>
    </message>
    <message>
        <source>Lock range</source>
        <translation>ロック距離</translation>
    </message>
    <message>
        <source>How far away the lock circle can lock an opponent on the ship&apos;s plane. A missile that needs a lock cannot be launched from further.</source>
        <translation>機体と同じ平面の相手をロック円でロックできる距離です。ロックが必要なミサイルは、これより遠くからは発射できません。</translation>
    </message>
    <message>
        <source>The greatest range ahead at which a missile catches an opponent that is already fleeing at its top speed. One that needs a lock is held to the lock range.</source>
        <translation>すでに最高速度で逃げている前方の相手に、ミサイルが追いつける最大の距離です。ロックが必要なミサイルはロック距離までです。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>優位</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>How many times tougher the opponent would have to be for an even fight, from an eighth to 8.</source>
        <translation>互角になるために相手に必要な耐久力の倍率です。8分の1から8までです。</translation>
    </message>
    <message>
        <source>Score at equal cost</source>
        <translation>同コストのスコア</translation>
    </message>
    <message>
        <source>The duel score when each side has as many ships as make their costs equal.</source>
        <translation>両側のコストが等しくなる機体数で戦ったときの決闘スコアです。</translation>
    </message>
    <message>
        <source>Mean score at equal cost</source>
        <translation>同コストの平均スコア</translation>
    </message>
    <message>
        <source>The mean of the ship&apos;s scores at equal cost against the rest of the roster. It is a half if its price is fair.</source>
        <translation>ほかの全機体に対する同コストのスコアの平均です。価格が公平なら半分になります。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最も近い敵</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最も大きい敵</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>最も弱い敵</translation>
    </message>
    <message>
        <source>No effect unless the trigger is Auto or Point defence.</source>
        <translation>トリガーが自動か近接防御のときだけ効果があります。</translation>
    </message>
    <message>
        <source>Prefers</source>
        <translation>優先する敵</translation>
    </message>
    <message>
        <source>Which enemy an automatic mount picks in its arc and reach. The weakest has the least hull and shield left, and the ship&apos;s target is the enemy that the ship aims at.</source>
        <translation>自動のマウントが射界と射程の中から選ぶ敵です。最も弱い敵とは残りの船体とシールドが最も少ない敵で、機体の目標とは機体が狙っている敵です。</translation>
    </message>
    <message>
        <source>Brawl closes in and stays, kite keeps to the edge of its reach, orbit circles, joust makes passes, and hold never thrusts. Auto finds what suits this ship against this enemy.</source>
        <translation>接近戦は近づいて張り付き、引き撃ちは射程の端を保ち、周回は敵の周りを回り、一撃離脱は通過を繰り返し、静止は推進しません。自動は、この機体がこの敵と戦うのに合う方法を見つけます。</translation>
    </message>
    <message>
        <source>The distance that a fixed style prefers, as a share of the ship&apos;s reach. It goes closer while it keeps missing. Auto finds its own.</source>
        <translation>固定の戦い方が好む距離で、機体の射程に対する割合です。外れ続けると近づきます。自動は自分で距離を決めます。</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>射撃</translation>
    </message>
    <message>
        <source>Fire the primary weapons</source>
        <translation>主武器を撃つ</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>発射</translation>
    </message>
    <message>
        <source>Fire the secondary weapons</source>
        <translation>副武器を撃つ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>How long an ability or a status lasts. An ability with 0 runs for as long as its trigger is held.</source>
        <translation>アビリティや状態異常が続く時間です。0 のアビリティは、トリガーを押している間だけ発動します。</translation>
    </message>
    <message>
        <source>while held</source>
        <translation>押している間</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>The time from an ability&apos;s end until it can start again.</source>
        <translation>アビリティが終わってから、再び使えるようになるまでの時間です。</translation>
    </message>
    <message>
        <source>The energy that it takes to start an ability.</source>
        <translation>アビリティの発動に必要なエネルギーです。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>継続消費</translation>
    </message>
    <message>
        <source>The energy that an ability takes each second. It ends when the ship cannot pay.</source>
        <translation>アビリティが毎秒消費するエネルギーです。払えなくなると終了します。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>How far the ship moves along its heading at the moment that an ability starts.</source>
        <translation>アビリティの発動時に、機体が機首の方向へ移動する距離です。</translation>
    </message>
    <message>
        <source>The factor on this value while the effect acts.</source>
        <translation>エフェクトが働いている間、この値に掛かる倍率です。</translation>
    </message>
    <message>
        <source>What is added to this value while the effect acts, before any factor.</source>
        <translation>エフェクトが働いている間、倍率を掛ける前にこの値へ加える量です。</translation>
    </message>
    <message>
        <source>No effect except on a gun or a beam. A missile leaves along the mount&apos;s angle.</source>
        <translation>銃とビーム以外には効果がありません。ミサイルはマウントの角度の方向に発射されます。</translation>
    </message>
    <message>
        <source>Primary fires with the fire key, secondary with the launch key, and each ability with a key of its own. Auto fires by itself at an enemy in reach, and point defence does so at missiles first.</source>
        <translation>プライマリは射撃キー、セカンダリは発射キー、各アビリティは専用のキーで作動します。自動は射程内の敵をひとりでに撃ち、近接防御はミサイルを優先して撃ちます。</translation>
    </message>
    <message>
        <source>Bay</source>
        <translation>格納庫</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中時</translation>
    </message>
    <message>
        <source>The effect that a ship gets when it is hit directly. A new hit restarts it.</source>
        <translation>直撃を受けた機体に付くエフェクトです。再び命中すると効果時間が最初に戻ります。</translation>
    </message>
    <message>
        <source>Splits into</source>
        <translation>分裂先</translation>
    </message>
    <message>
        <source>The gun that a projectile fires once, for free, when its lifetime is over.</source>
        <translation>寿命が尽きたときに、弾が消費なしで 1 回撃つ銃です。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>発進する機体</translation>
    </message>
    <message>
        <source>The ship that the bay launches. Its own pilot flies it, on the carrier&apos;s team.</source>
        <translation>格納庫から発進する機体です。母艦と同じチームで、専用のパイロットが操縦します。</translation>
    </message>
    <message>
        <source>Ships collide</source>
        <translation>機体の衝突</translation>
    </message>
    <message>
        <source>On makes ships of any team bounce off each other. Off lets them pass.</source>
        <translation>オンにすると、チームに関係なく機体どうしが跳ね返ります。オフではすり抜けます。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>The share of the closing speed that comes back when a ship meets another, or when anything meets an obstacle.</source>
        <translation>機体どうし、または何かが障害物にぶつかったとき、接近速度のうち跳ね返る割合です。</translation>
    </message>
    <message>
        <source>No effect until the world&apos;s “Ships collide” is on.</source>
        <translation>ワールドの「機体の衝突」をオンにするまで効果がありません。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>The speed that the ship loses each second, thrusting or not, down to rest.</source>
        <translation>噴射の有無にかかわらず、機体が停止するまで毎秒失う速さです。</translation>
    </message>
    <message>
        <source>Overspeed decay</source>
        <translation>超過速度の減衰</translation>
    </message>
    <message>
        <source>Above 0 the speed limit is soft. Thrust cannot pass it, but speed from a boost, a blow or recoil fades by only this much a second.</source>
        <translation>0 より大きいと速度制限が緩くなります。噴射では超えられませんが、ブースト、衝撃、反動で得た速さは毎秒この分しか減りません。</translation>
    </message>
    <message>
        <source>hard limit</source>
        <translation>厳密な制限</translation>
    </message>
    <message>
        <source>Turn damping</source>
        <translation>旋回の減衰</translation>
    </message>
    <message>
        <source>Above 0 the rate of turn eases toward what is asked, as a rigid body&apos;s does. A higher value gets there sooner.</source>
        <translation>0 より大きいと、剛体のように旋回速度が入力へ徐々に近づきます。大きいほど早く到達します。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Thrust lag</source>
        <translation>噴射の遅れ</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Thrust points along the heading of this many ticks ago, as in games that thrust before they turn.</source>
        <translation>旋回より先に噴射するゲームのように、このティック数だけ前の機首方向へ噴射します。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>The hull that the ship regains each second. Below 0 it burns, whatever its shield and armour.</source>
        <translation>機体が毎秒回復する船体です。0 未満では、シールドや装甲に関係なく船体が燃えて減ります。</translation>
    </message>
    <message>
        <source>The factor on every hit that the ship takes, before its shield and armour.</source>
        <translation>シールドと装甲の前に、機体が受けるすべての命中に掛かる倍率です。</translation>
    </message>
    <message>
        <source>Visible within</source>
        <translation>視認距離</translation>
    </message>
    <message>
        <source>Above 0, enemies that are farther off than this cannot aim at the ship, lock it or home on it.</source>
        <translation>0 より大きいと、これより遠い敵はこの機体を狙うことも、ロックすることも、追尾することもできません。</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>The hit that the ship deals to an enemy that it meets at its own max speed. Other closing speeds count in proportion.</source>
        <translation>自機の上限速度でぶつかったときに敵へ与えるダメージです。ほかの接近速度では、それに比例します。</translation>
    </message>
    <message>
        <source>Energy delay</source>
        <translation>エネルギー回復待ち</translation>
    </message>
    <message>
        <source>The time after energy was last spent before it grows back.</source>
        <translation>最後にエネルギーを使ってから、回復が始まるまでの時間です。</translation>
    </message>
    <message>
        <source>Restart at</source>
        <translation>復帰する割合</translation>
    </message>
    <message>
        <source>Above 0, a ship that runs out of energy overheats. It then pays for nothing until it has this share of its capacity again.</source>
        <translation>0 より大きいと、エネルギーが尽きた機体はオーバーヒートします。容量のこの割合まで回復するまで、エネルギーを使えません。</translation>
    </message>
    <message>
        <source>no overheating</source>
        <translation>オーバーヒートなし</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>チャージ</translation>
    </message>
    <message>
        <source>How long the trigger must be held without a break before the weapon fires.</source>
        <translation>武器が作動するまでに、トリガーを押し続ける必要がある時間です。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>威力の減衰</translation>
    </message>
    <message>
        <source>The share of its damage that is lost, evenly, by the end of its lifetime or range.</source>
        <translation>寿命または射程の終わりまでに、一定の割合で失われるダメージの比率です。</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>貫通</translation>
    </message>
    <message>
        <source>How many bodies a shot passes through. It hits each only once.</source>
        <translation>弾が貫通する物体の数です。同じ物体には 1 回しか当たりません。</translation>
    </message>
    <message>
        <source>The damage that shoots a shot down, as it might a mine. At 0 nothing can hit it.</source>
        <translation>機雷のような弾を撃ち落とすのに必要なダメージです。0 では何も当たりません。</translation>
    </message>
    <message>
        <source>Most at once</source>
        <translation>同時に出せる数</translation>
    </message>
    <message>
        <source>The bay waits while this many of its ships are alive.</source>
        <translation>発進した機体がこの数だけ生存している間、格納庫は待機します。</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>発進速度</translation>
    </message>
    <message>
        <source>The speed that a ship leaves with, along the mount&apos;s angle and on top of the carrier&apos;s own.</source>
        <translation>機体が発進するときの速さです。マウントの角度の方向へ、母艦の速度に加えられます。</translation>
    </message>
    <message>
        <source>Ability 1</source>
        <translation>アビリティ 1</translation>
    </message>
    <message>
        <source>ability 1</source>
        <translation>アビリティ 1</translation>
    </message>
    <message>
        <source>Use the first ability</source>
        <translation>1 つ目のアビリティを使う</translation>
    </message>
    <message>
        <source>Ability 2</source>
        <translation>アビリティ 2</translation>
    </message>
    <message>
        <source>ability 2</source>
        <translation>アビリティ 2</translation>
    </message>
    <message>
        <source>Use the second ability</source>
        <translation>2 つ目のアビリティを使う</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>障害物に命中</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解決</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translation>不自然</translation>
    </message>
    <message>
        <source>Not modelled</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>This scenario</source>
        <translation>このシナリオ</translation>
    </message>
    <message>
        <source>Every fight</source>
        <translation>すべての戦闘</translation>
    </message>
    <message>
        <source>Times it splits</source>
        <translation>分裂する回数</translation>
    </message>
    <message>
        <source>Pieces each time</source>
        <translation>1 回の破片数</translation>
    </message>
    <message>
        <source>Pieces&apos; speed</source>
        <translation>破片の速さ</translation>
    </message>
    <message>
        <source>Is in</source>
        <translation>登場する場所</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Crash damage</source>
        <translation>衝突ダメージ</translation>
    </message>
    <message>
        <source>Wave cleared</source>
        <translation>ウェーブ突破率</translation>
    </message>
    <message>
        <source>The share of the trials that reach a wave which also get through it.</source>
        <translation>あるウェーブに到達した試行のうち、それを突破する割合です。</translation>
    </message>
    <message>
        <source>All waves cleared</source>
        <translation>全ウェーブ突破率</translation>
    </message>
    <message>
        <source>The share of the scenario&apos;s trials that get through every wave.</source>
        <translation>シナリオの試行のうち、すべてのウェーブを突破する割合です。</translation>
    </message>
    <message>
        <source>Nothing has changed, because %1</source>
        <translation>何も変更していません。%1</translation>
    </message>
    <message>
        <source>No effect until “Steering” is “Direct” and “Limit speed” is on.</source>
        <translation>「操縦方式」を「直接」にし、「速度を制限する」をオンにするまで効果はありません。</translation>
    </message>
    <message>
        <source>Seek velocity</source>
        <translation>速度を追う</translation>
    </message>
    <message>
        <source>On thrusts straight toward the velocity of input times max speed, as move_toward does in Godot.</source>
        <translation>オンにすると、Godot の move_toward のように、入力×上限速度の速度へまっすぐ加速します。</translation>
    </message>
    <message>
        <source>Turn drag</source>
        <translation>旋回抵抗</translation>
    </message>
    <message>
        <source>Above 0 the ship spins on when the keys are let go, and only this drag slows it. A higher value stops it sooner.</source>
        <translation>0 より大きいと、キーを離しても機体は回り続け、この抵抗だけで減速します。値が大きいほど早く止まります。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Stays close</source>
        <translation>近距離を保つ</translation>
    </message>
    <message>
        <source>Stays far</source>
        <translation>遠距離を保つ</translation>
    </message>
    <message>
        <source>Always circles</source>
        <translation>常に周回</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>用心深い</translation>
    </message>
    <message>
        <source>Hasty</source>
        <translation>せっかち</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>気長</translation>
    </message>
    <message>
        <source>No effect until “Style” is “Auto”.</source>
        <translation>「戦い方」を「自動」にするまで効果はありません。</translation>
    </message>
    <message>
        <source>Tendency</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>What Auto leans toward. Wary minds damage more, hasty looks half as far ahead, and patient twice as far. In a duel against a fixed style, practice may choose another.</source>
        <translation>「自動」の傾向です。「用心深い」は被ダメージをより重く見ます。「せっかち」は半分の時間、「気長」は2倍の時間だけ先を読みます。固定の戦い方を相手にする決闘では、練習で別の傾向が選ばれることがあります。</translation>
    </message>
</context>
<context>
    <name>driftlab::AnswerForm</name>
    <message>
        <source>shots a second</source>
        <translation>1 秒あたりの発射数</translation>
    </message>
    <message>
        <source>shots a minute</source>
        <translation>1 分あたりの発射数</translation>
    </message>
    <message>
        <source>seconds between shots</source>
        <translation>発射間隔 (秒)</translation>
    </message>
    <message>
        <source>milliseconds between shots</source>
        <translation>発射間隔 (ミリ秒)</translation>
    </message>
    <message>
        <source>frames between shots</source>
        <translation>発射間隔 (フレーム)</translation>
    </message>
    <message>
        <source>a force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>an acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>speed gained in a frame</source>
        <translation>1 フレームで増える速度</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>ラジアン</translation>
    </message>
    <message>
        <source>degrees in a frame</source>
        <translation>1 フレームあたりの度</translation>
    </message>
    <message>
        <source>radians in a frame</source>
        <translation>1 フレームあたりのラジアン</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>a range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>in a second</source>
        <translation>1 秒あたり</translation>
    </message>
    <message>
        <source>in a frame</source>
        <translation>1 フレームあたり</translation>
    </message>
    <message>
        <source>Choose what it is…</source>
        <translation>何の値かを選択…</translation>
    </message>
    <message>
        <source>Choose one of the game&apos;s…</source>
        <translation>ゲームのフィールドを選択…</translation>
    </message>
    <message>
        <source>As the formula has it</source>
        <translation>数式のとおり</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Apply to all</source>
        <translation>すべてに適用</translation>
    </message>
    <message>
        <source>A number, or arithmetic such as 60 * turn / mass</source>
        <translation>数値、または 60 * turn / mass のような数式</translation>
    </message>
    <message>
        <source>It &amp;gives</source>
        <translation>対応する値(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Field</source>
        <translation>フィールド(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>単位(&amp;U)</translation>
    </message>
    <message>
        <source>F&amp;ormula</source>
        <translation>数式(&amp;O)</translation>
    </message>
    <message>
        <source>It has no such field.</source>
        <translation>そのようなフィールドはありません。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 は範囲外です。</translation>
    </message>
    <message>
        <source>That gives %1.</source>
        <translation>結果は %1 です。</translation>
    </message>
    <message>
        <source>Choose one that the game&apos;s code gives it…</source>
        <translation>ゲームのコードが持たせる武器を選択…</translation>
    </message>
    <message>
        <source>&amp;Weapon</source>
        <translation>武器(&amp;W)</translation>
    </message>
    <message>
        <source>Arm this ship</source>
        <translation>この機体に装備</translation>
    </message>
    <message>
        <source>&amp;Ship</source>
        <translation>機体(&amp;S)</translation>
    </message>
    <message>
        <source>It is a ship</source>
        <translation>機体として扱う</translation>
    </message>
    <message>
        <source>It is no ship</source>
        <translation>機体として扱わない</translation>
    </message>
</context>
<context>
    <name>driftlab::ArenaView</name>
    <message>
        <source>Flight view</source>
        <translation>飛行ビュー</translation>
    </message>
</context>
<context>
    <name>driftlab::BalanceController</name>
    <message>
        <source>Balance finds the least change that makes the ships equally strong. Nothing changes until you apply it.</source>
        <translation>バランス調整は、機体の強さをそろえる最小の変更を探します。適用するまで何も変わりません。</translation>
    </message>
    <message>
        <source>Cancelled. The same search goes on from here.</source>
        <translation>中止しました。同じ探索はここから再開できます。</translation>
    </message>
    <message>
        <source>Tick at least two ships, and something that may change.</source>
        <translation>2機以上の機体と、変えてよい項目を選んでください。</translation>
    </message>
    <message>
        <source>The ships or the terms have changed, so that search no longer holds.</source>
        <translation>機体か条件が変わったため、その探索結果は使えません。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス調整</translation>
    </message>
</context>
<context>
    <name>driftlab::BalanceDialog</name>
    <message>
        <source>Balance</source>
        <translation>バランス調整</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>調整後</translation>
    </message>
    <message>
        <source>&amp;Find a balance</source>
        <translation>バランスを探す(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Flying the roster with other values. You can go on working meanwhile.</source>
        <translation>別の値で全機体を戦わせています。その間も作業を続けられます。</translation>
    </message>
    <message>
        <source>Other things in the way: %1.</source>
        <translation>ほかの妨げ: %1 件。</translation>
    </message>
    <message>
        <source>&amp;Apply the nearest</source>
        <translation>最も近い値を適用(&amp;A)</translation>
    </message>
    <message>
        <source>Mean scores</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
</context>
<context>
    <name>driftlab::BalanceForm</name>
    <message>
        <source>Cost, for fair prices</source>
        <translation>コスト（公平な価格）</translation>
    </message>
    <message>
        <source>Weapons&apos; damage</source>
        <translation>武器のダメージ</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Keep the ships&apos; &amp;order on each</source>
        <translation>項目ごとの機体の順序を保つ(&amp;O)</translation>
    </message>
    <message>
        <source>What may change</source>
        <translation>変えてよい項目</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>So the ship with the most hull still has the most.</source>
        <translation>船体が最大の機体は、調整後も最大のままです。</translation>
    </message>
    <message>
        <source>Change &amp;no value by over</source>
        <translation>値の変化の上限(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mean scores of 50%, give or take</source>
        <translation>平均スコア 50% からの許容差(&amp;M)</translation>
    </message>
    <message>
        <source>No &amp;pair scores under</source>
        <translation>各組み合わせの最低スコア(&amp;P)</translation>
    </message>
    <message>
        <source>Effects: %1</source>
        <translation>エフェクト: %1</translation>
    </message>
    <message>
        <source>A locked ship fights, but neither it nor its weapons and effects change.</source>
        <translation>固定した機体も戦いますが、機体もその武器やエフェクトも変更されません。</translation>
    </message>
</context>
<context>
    <name>driftlab::CastController</name>
    <message>
        <source>Ship that you fly</source>
        <translation>操縦する機体</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>&amp;Fly this ship</source>
        <translation>この機体を操縦する(&amp;F)</translation>
    </message>
    <message>
        <source>Fly &amp;against this ship</source>
        <translation>この機体と戦う(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit the ship that you fly</source>
        <translation>操縦する機体を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Edit the &amp;opponent</source>
        <translation>対戦相手を編集(&amp;O)</translation>
    </message>
    <message>
        <source>Overlays for the &amp;weapon</source>
        <translation>オーバーレイを表示する武器(&amp;W)</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>操縦する</translation>
    </message>
    <message>
        <source>Fight it</source>
        <translation>戦う</translation>
    </message>
    <message>
        <source>Edit yours</source>
        <translation>自機を編集</translation>
    </message>
    <message>
        <source>Edit the opponent</source>
        <translation>対戦相手を編集</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>The scenario sets a value that the preset lacks, and flies without it. %1</source>
        <translation>シナリオがプリセットにない値を設定しているため、それを除いて飛行します。%1</translation>
    </message>
    <message>
        <source>The opponent flies in place of a ship that the preset lacks. %1</source>
        <translation>プリセットにない機体の代わりに、対戦相手が飛行します。%1</translation>
    </message>
    <message>
        <source>New ship…</source>
        <translation>新しい機体…</translation>
    </message>
    <message>
        <source>The first gun or beam</source>
        <translation>最初の機銃またはビーム</translation>
    </message>
    <message>
        <source>Add, equip, duplicate, rename or delete ships</source>
        <translation>機体の追加、装備、複製、名前の変更、削除</translation>
    </message>
    <message>
        <source>Bring back t&amp;he Player</source>
        <translation>プレイヤーを戻す(&amp;H)</translation>
    </message>
</context>
<context>
    <name>driftlab::ChartController</name>
    <message>
        <source>Export chart</source>
        <translation>グラフの書き出し</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>The &amp;velocity chart, as CSV…</source>
        <translation>速度グラフを CSV で(&amp;V)…</translation>
    </message>
    <message>
        <source>The &amp;hull and shield chart, as CSV…</source>
        <translation>船体とシールドのグラフを CSV で(&amp;H)…</translation>
    </message>
    <message>
        <source>The &amp;polling chart, as CSV…</source>
        <translation>ポーリングのグラフを CSV で(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>driftlab::CompareController</name>
    <message>
        <source>From a &amp;file…</source>
        <translation>ファイルから(&amp;F)…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Driftlab files (*.json);;All files (*)</source>
        <translation>Driftlab ファイル (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>&amp;Pin to compare</source>
        <translation>ピン留めして比較(&amp;P)</translation>
    </message>
    <message>
        <source>Keeps the present values, to compare later changes with (K)</source>
        <translation>現在の値を残し、この後の変更と比較します (K)</translation>
    </message>
    <message>
        <source>Pin a&amp;nother preset</source>
        <translation>別のプリセットをピン留め(&amp;N)</translation>
    </message>
    <message>
        <source>Pin a preset</source>
        <translation>プリセットをピン留め</translation>
    </message>
    <message>
        <source>&amp;Swap with the pinned values</source>
        <translation>ピン留めした値と入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>ピン留めを外す(&amp;U)</translation>
    </message>
    <message>
        <source>Changes since pinning</source>
        <translation>ピン留め後の変更</translation>
    </message>
    <message>
        <source>Press “Pin to compare”, and then drag a slider. A ghost with the pinned values flies beside you.</source>
        <translation>「ピン留めして比較」を押してからスライダーを動かすと、ピン留めした値のゴーストが並んで飛びます。</translation>
    </message>
    <message>
        <source>Swapped: the sliders hold %1, and your own values are pinned.</source>
        <translation>入れ替え中: スライダーは %1 の値で、あなたの値はピン留めされています。</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>ピン留め: %1。</translation>
    </message>
</context>
<context>
    <name>driftlab::CostPlot</name>
    <message>
        <source>Strength against cost</source>
        <translation>強さとコスト</translation>
    </message>
    <message>
        <source>%1: cost %2, mean score %3</source>
        <translation>%1: コスト %2、平均スコア %3</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>- - fair</source>
        <translation>- - 適正</translation>
    </message>
</context>
<context>
    <name>driftlab::DamageTable</name>
    <message>
        <source>Ramming</source>
        <translation>体当たり</translation>
    </message>
    <message>
        <source>Your ship has dealt and taken none yet.</source>
        <translation>与えたダメージも受けたダメージもまだありません。</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>与えた</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>受けた</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Ramming and crashes</source>
        <translation>体当たりと衝突</translation>
    </message>
</context>
<context>
    <name>driftlab::DifferenceTable</name>
    <message>
        <source>Nothing differs yet. Drag a slider.</source>
        <translation>まだ違いはありません。スライダーを動かしてください。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 more differences are not listed.</source>
        <translation>ほかに %1 件の違いがあります。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>ピン留め</translation>
    </message>
</context>
<context>
    <name>driftlab::DifficultyChart</name>
    <message>
        <source>Difficulty curve</source>
        <translation>難易度曲線</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>ウェーブ %1</translation>
    </message>
    <message>
        <source>%1: cleared %2, hull lost %3, %4</source>
        <translation>%1: 突破 %2、失った船体 %3、%4</translation>
    </message>
    <message>
        <source>Click a point to watch a typical death.</source>
        <translation>点をクリックすると典型的な撃墜を見られます。</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>難所</translation>
    </message>
    <message>
        <source>dull</source>
        <translation>退屈</translation>
    </message>
</context>
<context>
    <name>driftlab::DiskWatch</name>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes.</source>
        <translation>%1 がディスク上で変更されましたが、未保存の変更があります。</translation>
    </message>
    <message>
        <source>Reload it? Undo brings your changes back.</source>
        <translation>再読み込みしますか? 「元に戻す」で自分の変更を取り戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk.</source>
        <translation>ディスク上で変更された %1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>再読み込みしませんでした。%1</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>編集を残す</translation>
    </message>
</context>
<context>
    <name>driftlab::Document</name>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Based on %1.</source>
        <translation>%1 をもとに作成。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Change name and notes</source>
        <translation>名前とメモの変更</translation>
    </message>
    <message>
        <source>the values from before the swap</source>
        <translation>入れ替え前の値</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Swap with the pinned values</source>
        <translation>ピン留めした値と入れ替え</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>反映</translation>
    </message>
</context>
<context>
    <name>driftlab::EnvelopeController</name>
    <message>
        <source>A well-aimed shot at a ship with your velocity, %1 u away.</source>
        <translation>%1 u 先の同じ速度の敵機を、正確に狙った弾です。</translation>
    </message>
    <message>
        <source>A well-aimed shot at a still ship that dodges, %1 u away.</source>
        <translation>%1 u 先で静止していて回避する敵機を、正確に狙った弾です。</translation>
    </message>
    <message>
        <source>A missile at a ship that is fleeing, %1 u away.</source>
        <translation>%1 u 先の逃げる敵機へのミサイルです。</translation>
    </message>
    <message>
        <source>A missile at a still ship, %1 u away.</source>
        <translation>%1 u 先の静止した敵機へのミサイルです。</translation>
    </message>
    <message>
        <source>It hits after %1 s.</source>
        <translation>%1 s 後に命中します。</translation>
    </message>
    <message>
        <source>It misses.</source>
        <translation>外れます。</translation>
    </message>
    <message>
        <source>Click or press Esc to go back.</source>
        <translation>クリックか Esc で戻ります。</translation>
    </message>
    <message>
        <source>Envelope: true gun reach</source>
        <translation>包絡線: 機銃の実際の射程</translation>
    </message>
    <message>
        <source>Envelope: where shots cannot be &amp;dodged</source>
        <translation>包絡線: 弾を回避できない範囲(&amp;D)</translation>
    </message>
    <message>
        <source>Envelope: missile no-escape &amp;zone</source>
        <translation>包絡線: ミサイルから逃げられない範囲(&amp;Z)</translation>
    </message>
    <message>
        <source>Envelope: missile dead zone</source>
        <translation>包絡線: ミサイルの死角</translation>
    </message>
    <message>
        <source>&amp;Watch a case at an envelope&apos;s edge</source>
        <translation>包絡線の境界での飛行を再生(&amp;W)</translation>
    </message>
    <message>
        <source>“%1” takes too many ticks to trace.</source>
        <translation>「%1」は、描くのに必要なティック数が多すぎます。</translation>
    </message>
    <message>
        <source>“%1” is empty with these values.</source>
        <translation>この値では「%1」はありません。</translation>
    </message>
    <message>
        <source>Click in an envelope to watch that case fly.</source>
        <translation>包絡線の中をクリックすると、その事例を再生します。</translation>
    </message>
    <message>
        <source>“%1” needs a missile, and your ship has none.</source>
        <translation>「%1」にはミサイルが必要ですが、自機にはありません。</translation>
    </message>
    <message>
        <source>“%1” needs a gun, and your ship has none.</source>
        <translation>「%1」には機銃が必要ですが、自機にはありません。</translation>
    </message>
</context>
<context>
    <name>driftlab::EquipmentController</name>
    <message>
        <source>Add an abilit&amp;y</source>
        <translation>アビリティを追加(&amp;Y)</translation>
    </message>
    <message>
        <source>Add a &amp;part</source>
        <translation>パーツを追加(&amp;P)</translation>
    </message>
    <message>
        <source>A weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>On a hit by %1</source>
        <translation>%1 の命中時</translation>
    </message>
    <message>
        <source>&amp;Your own…</source>
        <translation>自分で作る(&amp;Y)…</translation>
    </message>
    <message>
        <source>In this preset</source>
        <translation>このプリセット内</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>New ability</source>
        <translation>新しいアビリティ</translation>
    </message>
    <message>
        <source>New part</source>
        <translation>新しいパーツ</translation>
    </message>
    <message>
        <source>New status</source>
        <translation>新しい状態異常</translation>
    </message>
    <message>
        <source>Add it to %1 as a &amp;part</source>
        <translation>%1 にパーツとして追加(&amp;P)</translation>
    </message>
    <message>
        <source>Add it to %1 as an &amp;ability</source>
        <translation>%1 にアビリティとして追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take one off %1</source>
        <translation>%1 から 1 つ外す(&amp;T)</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>複製(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Take off a part</source>
        <translation>パーツを外す</translation>
    </message>
    <message>
        <source>Take off this ability?</source>
        <translation>このアビリティを外しますか？</translation>
    </message>
    <message>
        <source>Take off an ability</source>
        <translation>アビリティを外す</translation>
    </message>
    <message>
        <source>Duplicate the effect</source>
        <translation>エフェクトの複製</translation>
    </message>
    <message>
        <source>Give %1 the copy in place of the original</source>
        <translation>%1 の武器をこのコピーに置き換える</translation>
    </message>
    <message>
        <source>Duplicate an effect</source>
        <translation>エフェクトを複製</translation>
    </message>
    <message>
        <source>Rename the effect</source>
        <translation>エフェクトの名前の変更</translation>
    </message>
    <message>
        <source>Rename an effect</source>
        <translation>エフェクトの名前を変更</translation>
    </message>
    <message>
        <source>Delete the effect “%1”?</source>
        <translation>エフェクト「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete an effect</source>
        <translation>エフェクトを削除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を取り除く</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A new status</source>
        <translation>新しい状態異常</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
</context>
<context>
    <name>driftlab::EvenController</name>
    <message>
        <source>Even it</source>
        <translation>互角にする</translation>
    </message>
    <message>
        <source>Stopped. Another search goes on from here.</source>
        <translation>停止しました。もう一度探すと続きから再開します。</translation>
    </message>
</context>
<context>
    <name>driftlab::EvenPanel</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Find changes</source>
        <translation>変更を探す</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Wanted score</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Show the matrix as it would be</source>
        <translation>変更後の対戦表を表示します</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Scores %1 %2</source>
        <translation>スコア %1 %2</translation>
    </message>
</context>
<context>
    <name>driftlab::ExportController</name>
    <message>
        <source>Export for %1…</source>
        <translation>%1 向けに書き出す…</translation>
    </message>
    <message>
        <source>Export &amp;again on save</source>
        <translation>保存時に書き出し直す(&amp;A)</translation>
    </message>
    <message>
        <source>The preset was not exported.</source>
        <translation>プリセットは書き出されませんでした。</translation>
    </message>
    <message>
        <source>Saved. Export this preset once, so that later saves know where to.</source>
        <translation>保存しました。出力先を決めるため、このプリセットを一度書き出してください。</translation>
    </message>
    <message>
        <source>Export a playable &amp;demo</source>
        <translation>遊べるデモを書き出す(&amp;D)</translation>
    </message>
    <message>
        <source>As a Godot &amp;4 project…</source>
        <translation>Godot 4 のプロジェクトとして(&amp;4)…</translation>
    </message>
    <message>
        <source>As a Godot &amp;3 project…</source>
        <translation>Godot 3 のプロジェクトとして(&amp;3)…</translation>
    </message>
    <message>
        <source>Choose a folder to export %1 to</source>
        <translation>%1 の書き出し先フォルダーを選ぶ</translation>
    </message>
    <message>
        <source>The ship that was exported before, %1, is gone or has another id. Export it again from the Game menu.</source>
        <translation>前回書き出した機体 %1 は、削除されたか ID が変わっています。「ゲーム」メニューから書き出し直してください。</translation>
    </message>
    <message>
        <source>Exported %1 to %2. Open project.godot there, and press Play.</source>
        <translation>%1 を %2 に書き出しました。そこの project.godot を開いて再生してください。</translation>
    </message>
    <message>
        <source>Exported %1 to %2. Its README.md says how to wire the scripts up.</source>
        <translation>%1 を %2 に書き出しました。スクリプトの組み込み方は README.md にあります。</translation>
    </message>
</context>
<context>
    <name>driftlab::FileController</name>
    <message>
        <source>Shipped &amp;presets</source>
        <translation>同梱のプリセット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open preset…</source>
        <translation>プリセットを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent presets</source>
        <translation>最近のプリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Save preset &amp;as…</source>
        <translation>プリセットに名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Preset &amp;name and notes…</source>
        <translation>プリセットの名前とメモ(&amp;N)…</translation>
    </message>
    <message>
        <source>Open preset</source>
        <translation>プリセットを開く</translation>
    </message>
    <message>
        <source>The preset “%1” has changes that are not saved.</source>
        <translation>プリセット「%1」に未保存の変更があります。</translation>
    </message>
    <message>
        <source>Shipped s&amp;cenarios</source>
        <translation>同梱のシナリオ(&amp;C)</translation>
    </message>
    <message>
        <source>Op&amp;en scenario…</source>
        <translation>シナリオを開く(&amp;E)…</translation>
    </message>
    <message>
        <source>Recen&amp;t scenarios</source>
        <translation>最近のシナリオ(&amp;T)</translation>
    </message>
    <message>
        <source>Sa&amp;ve scenario</source>
        <translation>シナリオを保存(&amp;V)</translation>
    </message>
    <message>
        <source>Save scenar&amp;io as…</source>
        <translation>シナリオに名前を付けて保存(&amp;I)…</translation>
    </message>
    <message>
        <source>Scenario na&amp;me and notes…</source>
        <translation>シナリオの名前とメモ(&amp;M)…</translation>
    </message>
    <message>
        <source>Open scenario</source>
        <translation>シナリオを開く</translation>
    </message>
    <message>
        <source>Save scenario</source>
        <translation>シナリオを保存</translation>
    </message>
    <message>
        <source>The scenario “%1” has changes that are not saved.</source>
        <translation>シナリオ「%1」に未保存の変更があります。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Driftlab files (*.json);;All files (*)</source>
        <translation>Driftlab ファイル (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Driftlab files (*.json)</source>
        <translation>Driftlab ファイル (*.json)</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since your edits began.</source>
        <translation>編集を始めた後に、ディスク上の %1 が変更されました。</translation>
    </message>
    <message>
        <source>Saving over it loses that change. To keep both, cancel and save under another name.</source>
        <translation>上書きすると、その変更は失われます。両方を残すには、キャンセルして別名で保存してください。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save the pinned values</source>
        <translation>ピン留めした値を保存</translation>
    </message>
    <message>
        <source>Values that you swapped out of the sliders are pinned, and they are not saved.</source>
        <translation>スライダーから入れ替えた値がピン留めされたままで、保存されていません。</translation>
    </message>
    <message>
        <source>Save them as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
</context>
<context>
    <name>driftlab::FileTitles</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>%1 in %2 – Driftlab[*]</source>
        <translation>%1 / %2 – Driftlab[*]</translation>
    </message>
    <message>
        <source>A duel</source>
        <translation>決闘</translation>
    </message>
    <message>
        <source>A run of waves</source>
        <translation>ウェーブのプレイ</translation>
    </message>
</context>
<context>
    <name>driftlab::FindingsController</name>
    <message>
        <source>More findings</source>
        <translation>ほかの所見</translation>
    </message>
    <message>
        <source>Compare novices with experts</source>
        <translation>初心者と熟練者を比べる</translation>
    </message>
    <message>
        <source>In the whole roster</source>
        <translation>ロスター全体</translation>
    </message>
    <message>
        <source>Fewer findings</source>
        <translation>所見を減らす</translation>
    </message>
    <message>
        <source>Findings appear once every pair is flown.</source>
        <translation>すべての組を試し終えると所見が表示されます。</translation>
    </message>
    <message>
        <source>These are the model&apos;s pilots, and players may fly otherwise.</source>
        <translation>これはモデルのパイロットの結果で、プレイヤーの飛び方は異なることがあります。</translation>
    </message>
    <message>
        <source>Choose “All on Auto” to see which verdicts depend on the style.</source>
        <translation>「すべて自動」を選ぶと、戦い方に左右される結果がわかります。</translation>
    </message>
    <message>
        <source>Stop comparing (%1%)</source>
        <translation>比較を中止 (%1%)</translation>
    </message>
</context>
<context>
    <name>driftlab::FolderController</name>
    <message>
        <source>&amp;Open a game&apos;s folder…</source>
        <translation>ゲームのフォルダーを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Read t&amp;he game&apos;s folder again…</source>
        <translation>ゲームのフォルダーを読み直す(&amp;H)…</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder</source>
        <translation>ゲームのフォルダーを開く</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>These have no row any more, and stay in the preset: %1.</source>
        <translation>次のものは行がなくなりましたが、プリセットには残ります: %1。</translation>
    </message>
    <message>
        <source>The game was imported, with warnings.</source>
        <translation>ゲームをインポートしましたが、警告があります。</translation>
    </message>
    <message>
        <source>Imported. Ships: %1. Weapons and parts: %2.</source>
        <translation>インポートしました。機体: %1、武器とパーツ: %2。</translation>
    </message>
</context>
<context>
    <name>driftlab::FolderDialog</name>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>&amp;Replace my changes with what the files say</source>
        <translation>変更をファイルの内容で置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder</source>
        <translation>ゲームのフォルダーを開く</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Find a ship</source>
        <translation>機体を検索</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>点検</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>疑問点</translation>
    </message>
    <message>
        <source>About</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Reci&amp;pe</source>
        <translation>レシピ(&amp;P)</translation>
    </message>
    <message>
        <source>A recipe says how a game&apos;s fields become values. It holds your answers.</source>
        <translation>レシピは、ゲームのフィールドをどう値にするかを定めます。回答もここに残ります。</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Use one from a file…</source>
        <translation>ファイルのレシピを使う(&amp;U)…</translation>
    </message>
    <message>
        <source>Go by the game&apos;s structure</source>
        <translation>ゲームの構造から判断する</translation>
    </message>
    <message>
        <source>Keeps your changes: %1</source>
        <translation>残す変更: %1</translation>
    </message>
    <message>
        <source>%1 ships are ticked. The matrix flies every pair, so a few fill it soonest.</source>
        <translation>%1 機を選択しています。対戦表はすべての組を飛ばすため、少ないほど早く埋まります。</translation>
    </message>
    <message>
        <source>Audit: nothing is in doubt.</source>
        <translation>点検: 疑わしい点はありません。</translation>
    </message>
    <message>
        <source>Audit: what to distrust. Settle each here, or import as it is.</source>
        <translation>点検: 疑わしい点の一覧です。ここで解決するか、このままインポートしてください。</translation>
    </message>
    <message>
        <source>Use a recipe</source>
        <translation>レシピを使う</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>The recipe could not be read.</source>
        <translation>レシピを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
    <message>
        <source>Found in %1. Ships: %2. Weapons and parts: %3.</source>
        <translation>%1 で見つかった機体: %2、武器とパーツ: %3。</translation>
    </message>
</context>
<context>
    <name>driftlab::FormationDialog</name>
    <message>
        <source>Formation</source>
        <translation>編隊</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>横隊</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>V 字</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>円形</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>数(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;pacing</source>
        <translation>間隔(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Radius</source>
        <translation>半径(&amp;R)</translation>
    </message>
    <message>
        <source>Copies of the selection stand side by side with it.</source>
        <translation>選択したもののコピーが横に並びます。</translation>
    </message>
    <message>
        <source>Copies of the selection follow it in a V.</source>
        <translation>選択したもののコピーが V 字に続きます。</translation>
    </message>
    <message>
        <source>The selection and its copies stand round a point that lies ahead of it.</source>
        <translation>選択したものとそのコピーが、前方の一点を囲みます。</translation>
    </message>
</context>
<context>
    <name>driftlab::GameRosterTree</name>
    <message>
        <source>no file: a stand-in</source>
        <translation>ファイルなし: 仮の値</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>What will be imported</source>
        <translation>インポートされる内容</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>Weapons and values</source>
        <translation>武器と値</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出どころ</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>All weapons and parts</source>
        <translation>すべての武器とパーツ</translation>
    </message>
</context>
<context>
    <name>driftlab::GoalController</name>
    <message>
        <source>Add a &amp;goal…</source>
        <translation>目標を追加(&amp;G)…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>&amp;Tune to meet the goals…</source>
        <translation>目標に合わせて調整(&amp;T)…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>調整…</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>A goal keeps an outcome within bounds.</source>
        <translation>目標は、結果を決めた範囲内に保ちます。</translation>
    </message>
    <message>
        <source>Green under a slider: where it meets the goals that it affects.</source>
        <translation>スライダー下の緑は、関係する目標を満たす範囲です。</translation>
    </message>
    <message>
        <source>Add goal</source>
        <translation>目標の追加</translation>
    </message>
    <message>
        <source>Change goal</source>
        <translation>目標の変更</translation>
    </message>
    <message>
        <source>Remove goal</source>
        <translation>目標の削除</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>The preset lacks a ship that this goal names.</source>
        <translation>この目標が指定する機体がプリセットにありません。</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>確認する</translation>
    </message>
</context>
<context>
    <name>driftlab::GoalDialog</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>&amp;Outcome</source>
        <translation>結果(&amp;O)</translation>
    </message>
    <message>
        <source>At &amp;least</source>
        <translation>下限(&amp;L)</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>上限(&amp;M)</translation>
    </message>
    <message>
        <source>It is measured in %1.</source>
        <translation>%1 で測定します。</translation>
    </message>
    <message>
        <source>It is now %1.</source>
        <translation>現在は %1 です。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Give a least value, a greatest, or both.</source>
        <translation>下限か上限、またはその両方を指定してください。</translation>
    </message>
    <message>
        <source>The least value is above the greatest.</source>
        <translation>下限が上限を超えています。</translation>
    </message>
    <message>
        <source>Of the &amp;ship</source>
        <translation>機体(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>対戦相手(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wave</source>
        <translation>ウェーブ(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;kill</source>
        <translation>腕前(&amp;K)</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>The ship&apos;s own pilot</source>
        <translation>機体自身のパイロット</translation>
    </message>
</context>
<context>
    <name>driftlab::GoalList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 in %3: %2</source>
        <translation>%3 での%1: %2</translation>
    </message>
    <message>
        <source>%1, would be %2</source>
        <translation>%1、適用後 %2</translation>
    </message>
    <message>
        <source>%1, now %2</source>
        <translation>%1、現在 %2</translation>
    </message>
    <message>
        <source>Change this goal</source>
        <translation>この目標を変更</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>この目標を削除</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Wave %1 cleared</source>
        <translation>ウェーブ %1 の突破率</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>未確認</translation>
    </message>
</context>
<context>
    <name>driftlab::HullView</name>
    <message>
        <source>Picture of the hull</source>
        <translation>船体の図</translation>
    </message>
    <message>
        <source>Drag a mount to move it, the arrowhead to turn it, and a square to widen its arc. The arrow keys move it. With Shift, Left and Right turn it, and Up and Down change its arc.</source>
        <translation>マウントをドラッグすると移動、矢じりで向き、四角で射界の幅が変わります。矢印キーでも移動できます。Shift を押しながら左右で向き、上下で射界が変わります。</translation>
    </message>
    <message>
        <source>No weapons yet</source>
        <translation>武器はまだありません</translation>
    </message>
</context>
<context>
    <name>driftlab::ImportController</name>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Weapons from files…</source>
        <translation>ファイルから武器を(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Ships from files…</source>
        <translation>ファイルから機体を(&amp;S)…</translation>
    </message>
    <message>
        <source>Weapons from a &amp;folder…</source>
        <translation>フォルダーから武器を(&amp;F)…</translation>
    </message>
    <message>
        <source>Ships from a f&amp;older…</source>
        <translation>フォルダーから機体を(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>もう一度(&amp;A)</translation>
    </message>
    <message>
        <source>Weapons from %1</source>
        <translation>%1 の武器</translation>
    </message>
    <message>
        <source>Ships from %1</source>
        <translation>%1 の機体</translation>
    </message>
    <message>
        <source>Import weapons</source>
        <translation>武器のインポート</translation>
    </message>
    <message>
        <source>Import ships</source>
        <translation>機体のインポート</translation>
    </message>
    <message>
        <source>Game files (%1);;All files (*)</source>
        <translation>ゲームのファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Imported: %1 rows, of which %2 are new.</source>
        <translation>%1 行をインポートしました。新規は %2 行です。</translation>
    </message>
</context>
<context>
    <name>driftlab::ImportDialog</name>
    <message>
        <source>Import weapons</source>
        <translation>武器のインポート</translation>
    </message>
    <message>
        <source>Import ships</source>
        <translation>機体のインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Say what each field is. Only what is sure has been chosen for you, and a file does not state its units.</source>
        <translation>各フィールドが何かを指定してください。確実なものだけを選んであります。ファイルに単位は書かれていません。</translation>
    </message>
    <message>
        <source>&amp;Weapons are listed in</source>
        <translation>武器の一覧があるフィールド(&amp;W)</translation>
    </message>
    <message>
        <source>no field</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>These have no row any more, and stay in the preset: %1.</source>
        <translation>次のものは行がなくなりましたが、プリセットには残ります: %1。</translation>
    </message>
    <message>
        <source>&amp;Replace my changes with what the files say</source>
        <translation>変更をファイルの内容で置き換える(&amp;R)</translation>
    </message>
</context>
<context>
    <name>driftlab::ImportPreview</name>
    <message>
        <source>What will be imported</source>
        <translation>インポートされる内容</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Firings a second</source>
        <translation>毎秒の発射数</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>毎秒ダメージ</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Seconds to that</source>
        <translation>到達までの秒数</translation>
    </message>
    <message>
        <source>Turn, °/s</source>
        <translation>旋回 (°/s)</translation>
    </message>
    <message>
        <source>Hull and shield</source>
        <translation>船体とシールド</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>In the preset already</source>
        <translation>プリセットに登録済み</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>マウント</translation>
    </message>
    <message>
        <source>Keeps your changes: %1</source>
        <translation>残す変更: %1</translation>
    </message>
</context>
<context>
    <name>driftlab::ItemInspector</name>
    <message>
        <source>Selected item</source>
        <translation>選択中の項目</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>自機: %1</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>対戦相手: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>driftlab::LevelSearch</name>
    <message>
        <source>Whose curve you draw</source>
        <translation>曲線を描く腕前</translation>
    </message>
    <message>
        <source>What may change</source>
        <translation>変えてよい項目</translation>
    </message>
    <message>
        <source>F&amp;ind</source>
        <translation>探索(&amp;I)</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>by changing</source>
        <translation>変える項目</translation>
    </message>
    <message>
        <source>Easy, normal and hard</source>
        <translation>イージー・ノーマル・ハード</translation>
    </message>
    <message>
        <source>The counts</source>
        <translation>敵の数</translation>
    </message>
    <message>
        <source>Stop (%1%)</source>
        <translation>中止 (%1%)</translation>
    </message>
    <message>
        <source>%1 (%2): %3.</source>
        <translation>%1 (%2): %3。</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>今のまま</translation>
    </message>
    <message>
        <source>Nothing has changed. Choose one skill to apply its result.</source>
        <translation>何も変更していません。結果を適用するには、腕前をひとつ選んでください。</translation>
    </message>
    <message>
        <source>Find the counts</source>
        <translation>数の探索</translation>
    </message>
    <message>
        <source>No change comes nearer to that curve.</source>
        <translation>その曲線にこれ以上近づく変更はありません。</translation>
    </message>
    <message>
        <source>Changed: %1. Undo takes it back.</source>
        <translation>変更しました: %1。元に戻すこともできます。</translation>
    </message>
</context>
<context>
    <name>driftlab::LinkController</name>
    <message>
        <source>%1, in %2: %3 → %4</source>
        <translation>%2 の%1: %3 → %4</translation>
    </message>
    <message>
        <source>%1 values.</source>
        <translation>%1 個の値</translation>
    </message>
    <message>
        <source>&amp;Link to a game file…</source>
        <translation>ゲームのファイルにリンク(&amp;L)…</translation>
    </message>
    <message>
        <source>Pull values &amp;from the files</source>
        <translation>ファイルから値を取り込む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Push values to the files…</source>
        <translation>ファイルに値を反映(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove the links</source>
        <translation>リンクを解除(&amp;R)</translation>
    </message>
    <message>
        <source>Push on &amp;save</source>
        <translation>保存時に反映(&amp;S)</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1 にリンク中</translation>
    </message>
    <message>
        <source>Linked to %1 files</source>
        <translation>%1 個のファイルにリンク中</translation>
    </message>
    <message>
        <source>%1: %2 to push</source>
        <translation>%1: 未反映 %2 件</translation>
    </message>
    <message>
        <source>Link to a game file</source>
        <translation>ゲームのファイルにリンク</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Fit the scenario to the game&apos;s values?</source>
        <translation>シナリオをゲームの値に合わせますか?</translation>
    </message>
    <message>
        <source>That rescales its distances and speeds to suit this ship and gun.</source>
        <translation>この自機と機銃に合うよう、距離と速さを拡大または縮小します。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>合わせる</translation>
    </message>
    <message>
        <source>The file was not linked.</source>
        <translation>ファイルはリンクされませんでした。</translation>
    </message>
    <message>
        <source>The preset has the files&apos; values already.</source>
        <translation>プリセットはすでにファイルと同じ値です。</translation>
    </message>
    <message>
        <source>Pulled %1</source>
        <translation>取り込みました: %1</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Nothing was pulled.</source>
        <translation>何も取り込んでいません。</translation>
    </message>
    <message>
        <source>The files have the preset&apos;s values already.</source>
        <translation>ファイルはすでにプリセットと同じ値です。</translation>
    </message>
    <message>
        <source>Pushed %1</source>
        <translation>反映しました: %1</translation>
    </message>
    <message>
        <source>Nothing was pushed.</source>
        <translation>何も反映していません。</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
    <message>
        <source>Remove the links</source>
        <translation>リンクの解除</translation>
    </message>
    <message>
        <source>Changed but not linked, and so left out: %1.</source>
        <translation>変更されていますが、リンクされていないため書き込みません: %1。</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Push…</source>
        <translation>反映…</translation>
    </message>
    <message>
        <source>Game files (%1);;All files (*)</source>
        <translation>ゲームのファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>it has no numbers. Godot leaves out those that are at their defaults: link to its script for those.</source>
        <translation>数値がありません。Godot は既定値のままの値を省きます。その場合はスクリプトにリンクしてください。</translation>
    </message>
    <message>
        <source>The values were pulled, with warnings.</source>
        <translation>値を取り込みましたが、警告があります。</translation>
    </message>
    <message>
        <source>Your changes were kept, and there was nothing else to pull.</source>
        <translation>変更は残しました。ほかに取り込む値はありませんでした。</translation>
    </message>
    <message>
        <source>Replace changes that have not been pushed?</source>
        <translation>反映していない変更を置き換えますか？</translation>
    </message>
    <message>
        <source>You have changed %1. The other values are pulled either way.</source>
        <translation>%1 を変更しています。どちらを選んでも、ほかの値は取り込みます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>編集を残す</translation>
    </message>
</context>
<context>
    <name>driftlab::LinkDialog</name>
    <message>
        <source>Only &amp;likely fields</source>
        <translation>候補のフィールドのみ(&amp;L)</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>%1 へのリンク</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>フィールドを検索</translation>
    </message>
    <message>
        <source>Link and pull</source>
        <translation>リンクして取り込む</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>オブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>This sheet has no decimals yet. Choose its decimal mark, so that a fraction can be pushed.</source>
        <translation>このシートにはまだ小数がありません。小数を反映できるよう、小数点の記号を選んでください。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>%1 of the file&apos;s %2 numbers are listed. Check each suggestion: a file does not state its units.</source>
        <translation>ファイルの数値 %2 個のうち %1 個を表示しています。ファイルには単位の記載がないため、各候補を確認してください。</translation>
    </message>
    <message>
        <source>These links are for %1 and its weapons. To link another ship, choose it above the sliders first.</source>
        <translation>これらのリンクは %1 とその武器のものです。別の機体をリンクするには、先にスライダーの上でその機体を選んでください。</translation>
    </message>
    <message>
        <source>Its text is not UTF-8. Choose its encoding to show the names.</source>
        <translation>テキストが UTF-8 ではありません。名前を表示するには文字コードを選んでください。</translation>
    </message>
    <message>
        <source>Replace changes that have not been pushed?</source>
        <translation>反映していない変更を置き換えますか？</translation>
    </message>
    <message>
        <source>The file&apos;s values will take the place of yours for %1.</source>
        <translation>%1 の値が、ファイルの値に置き換わります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>driftlab::LinkTable</name>
    <message>
        <source>The file&apos;s numbers</source>
        <translation>ファイルの数値</translation>
    </message>
    <message>
        <source>In</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Is the parameter</source>
        <translation>対応するパラメーター</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>1 / x</source>
        <translation>1 / x</translation>
    </message>
    <message>
        <source>× mass</source>
        <translation>× 質量</translation>
    </message>
    <message>
        <source>Which gives</source>
        <translation>換算後</translation>
    </message>
    <message>
        <source>The file holds one over it, as a reload time does.</source>
        <translation>リロード時間のように、ファイルには逆数が入っています。</translation>
    </message>
    <message>
        <source>The file holds it over the mass, as an acceleration does.</source>
        <translation>加速度のように、ファイルには質量で割った値が入っています。</translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation>%1、%2 行目</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>÷ speed</source>
        <translation>÷ 速度</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>The file holds it times the weapon&apos;s speed, as a range does.</source>
        <translation>射程のように、ファイルの値は武器の速度を掛けたものです。</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>%1 かもしれません</translation>
    </message>
    <message>
        <source>%1: check it</source>
        <translation>%1: 要確認</translation>
    </message>
</context>
<context>
    <name>driftlab::LiveBar</name>
    <message>
        <source>Fit this flight</source>
        <translation>この飛行に合わせる</translation>
    </message>
    <message>
        <source>Finds the values with which the model flies as the game just did. Thrust, coast, turn and reverse for half a minute first.</source>
        <translation>いまのゲームの飛び方をモデルが再現する値を求めます。先に 30 秒ほど、噴射、惰性飛行、旋回、後退をしてください。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>driftlab::LiveController</name>
    <message>
        <source>Run in &amp;Godot</source>
        <translation>Godot で実行(&amp;G)</translation>
    </message>
    <message>
        <source>The game was not started.</source>
        <translation>ゲームを起動しませんでした。</translation>
    </message>
    <message>
        <source>Choose your game&apos;s project.godot</source>
        <translation>ゲームの project.godot を選択</translation>
    </message>
    <message>
        <source>Godot projects (project.godot)</source>
        <translation>Godot プロジェクト (project.godot)</translation>
    </message>
    <message>
        <source>Choose the Godot 4 program</source>
        <translation>Godot 4 のプログラムを選択</translation>
    </message>
    <message>
        <source>These act only after a push and a new run: %1.</source>
        <translation>次の値は、反映して実行し直すまで効きません: %1。</translation>
    </message>
    <message>
        <source>Godot has never opened this project, so it is importing a copy…</source>
        <translation>このプロジェクトは Godot で開かれたことがないため、コピーをインポートしています…</translation>
    </message>
    <message>
        <source>Starting the game…</source>
        <translation>ゲームを起動しています…</translation>
    </message>
    <message>
        <source>The game is running. No ship is in it yet; a link to one of the ship&apos;s values helps to find it.</source>
        <translation>ゲームは実行中ですが、機体がまだ見つかりません。機体の値をどれかリンクすると見つけやすくなります。</translation>
    </message>
    <message>
        <source>Following “%1” in the game. Link its values to tune it live.</source>
        <translation>ゲーム内の「%1」を追跡中。値をリンクすると実行中に調整できます。</translation>
    </message>
    <message>
        <source>Following “%1” in the game. Linked sliders act on it at once.</source>
        <translation>ゲーム内の「%1」を追跡中。リンクしたスライダーはすぐに効きます。</translation>
    </message>
    <message>
        <source>The game is not answering. Your values are safe, and it gets them if it recovers.</source>
        <translation>ゲームが応答しません。値は失われず、復帰すればゲームに届きます。</translation>
    </message>
    <message>
        <source>The game has quit. Your values are still here to push.</source>
        <translation>ゲームが終了しました。値は残っており、反映できます。</translation>
    </message>
    <message>
        <source>The game has crashed. Your values are still here to push.</source>
        <translation>ゲームがクラッシュしました。値は残っており、反映できます。</translation>
    </message>
    <message>
        <source>Godot could not start the game. The next run asks where Godot 4 is.</source>
        <translation>Godot でゲームを起動できませんでした。次回の実行時に Godot 4 の場所を尋ねます。</translation>
    </message>
    <message>
        <source>The game sent something that is not Driftlab&apos;s, so it was stopped. Your values are still here.</source>
        <translation>ゲームが Driftlab のものではないデータを送ってきたため、停止しました。値は残っています。</translation>
    </message>
    <message>
        <source>It cannot act in the running game: it was linked since the game started, or its file is no script, scene or resource of that game.</source>
        <translation>実行中のゲームには効きません。起動後にリンクされたか、ファイルがそのゲームのスクリプト、シーン、リソースではありません。</translation>
    </message>
    <message>
        <source>It cannot act in the running game, where it is a constant or a scene overrides it.</source>
        <translation>定数であるか、シーンで上書きされているため、実行中のゲームには効きません。</translation>
    </message>
</context>
<context>
    <name>driftlab::LookController</name>
    <message>
        <source>&amp;Look of this ship</source>
        <translation>この機体の外観(&amp;L)</translation>
    </message>
    <message>
        <source>Your own &amp;sprite…</source>
        <translation>自作のスプライト(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a picture with the nose pointing up</source>
        <translation>機首が上を向いた画像を選ぶ</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.svg);;All files (*)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.bmp *.svg);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>画像を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Change a ship&apos;s look</source>
        <translation>機体の外観を変更</translation>
    </message>
</context>
<context>
    <name>driftlab::MainWindow</name>
    <message>
        <source>&amp;Save changes</source>
        <translation>変更を保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>重ね表示</translation>
    </message>
    <message>
        <source>click to select  ·  drag to move  ·  drag the green dot for velocity  ·  double-click to add a target</source>
        <translation>クリック 選択  ·  ドラッグ 移動  ·  緑の点をドラッグ 速度  ·  ダブルクリック 標的を追加</translation>
    </message>
    <message>
        <source>Editing the scenario at time 0. Press P to fly.</source>
        <translation>時刻 0 のシナリオを編集中です。P で飛行します。</translation>
    </message>
    <message>
        <source>This scenario has no opponent in it.</source>
        <translation>このシナリオには対戦相手がいません。</translation>
    </message>
    <message>
        <source>Open the Duel scenario to fight one? Your preset stays as it is.</source>
        <translation>Duel シナリオを開いて戦いますか？プリセットはそのままです。</translation>
    </message>
    <message>
        <source>Open Duel</source>
        <translation>Duel を開く</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>ロスター</translation>
    </message>
    <message>
        <source>Leave this duel</source>
        <translation>決闘を閉じる</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>What is drawn over the fight</source>
        <translation>戦闘の上に重ねて描くもの</translation>
    </message>
    <message>
        <source>Overlays: %1</source>
        <translation>表示: %1</translation>
    </message>
    <message>
        <source>Leave this run</source>
        <translation>このプレイを終える</translation>
    </message>
    <message>
        <source>F&amp;light</source>
        <translation>飛行(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;cenario</source>
        <translation>シナリオ(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>書き出し(&amp;X)</translation>
    </message>
    <message>
        <source>S&amp;hips and weapons</source>
        <translation>機体と武器(&amp;H)</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>タイムライン(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;w preset</source>
        <translation>新しいプリセット(&amp;W)</translation>
    </message>
</context>
<context>
    <name>driftlab::ManualWindow</name>
    <message>
        <source>Driftlab manual</source>
        <translation>Driftlab マニュアル（英語）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>driftlab::MatchController</name>
    <message>
        <source>Linked as %1 × %2</source>
        <translation>%1 × %2 でリンク</translation>
    </message>
    <message>
        <source>Linked as %1 × %2, measured</source>
        <translation>%1 × %2 でリンク（実測）</translation>
    </message>
    <message>
        <source>&amp;Match my game…</source>
        <translation>ゲームに合わせる(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose a trace of your game</source>
        <translation>ゲームの飛行記録を選択</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>飛行記録 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The trace could not be read.</source>
        <translation>飛行記録を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Nothing was fitted.</source>
        <translation>何も合わせていません。</translation>
    </message>
    <message>
        <source>The ship that the game was started for is gone, or has another id.</source>
        <translation>ゲームの起動時に選んでいた機体がなくなったか、ID が変わっています。</translation>
    </message>
    <message>
        <source>Match my game</source>
        <translation>ゲームに合わせる</translation>
    </message>
</context>
<context>
    <name>driftlab::MatchDialog</name>
    <message>
        <source>This flight did not show these, so they stay as they are: %1.</source>
        <translation>次の値はこの飛行からは分からないため、そのままにします: %1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Wraps, collisions, deaths and pauses were left out: %1 s in all.</source>
        <translation>画面端のループ、衝突、撃墜、一時停止の合計 %1 秒を除きました。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>合わせています…</translation>
    </message>
    <message>
        <source>Match %1 to my game</source>
        <translation>%1 をゲームに合わせる</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>In your game</source>
        <translation>ゲームでの値</translation>
    </message>
    <message>
        <source>Use these values</source>
        <translation>この値を使う</translation>
    </message>
    <message>
        <source>The ship has these values already.</source>
        <translation>機体はすでにこの値になっています。</translation>
    </message>
</context>
<context>
    <name>driftlab::MatrixController</name>
    <message>
        <source>How many ships meet</source>
        <translation>対戦する機体の数</translation>
    </message>
    <message>
        <source>How the pilots fly</source>
        <translation>パイロットの飛び方</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>At equal cost, each side gets as many ships as make the two cost about the same.</source>
        <translation>同コストでは、両陣営のコストがほぼ等しくなる機体数で戦います。</translation>
    </message>
    <message>
        <source>One against one</source>
        <translation>1対1</translation>
    </message>
    <message>
        <source>At equal cost</source>
        <translation>同コスト</translation>
    </message>
    <message>
        <source>Their own styles</source>
        <translation>自身の戦い方</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>対戦表</translation>
    </message>
    <message>
        <source>pairs %1, duels %2</source>
        <translation>%1 組、決闘 %2 回</translation>
    </message>
    <message>
        <source>A preview, with %1 at %2.</source>
        <translation>%1 を %2 にしたプレビューです。</translation>
    </message>
    <message>
        <source>Add a ship to see who beats whom.</source>
        <translation>機体を追加すると対戦表が表示されます。</translation>
    </message>
    <message>
        <source>The row&apos;s score against the column. In each bar, wins are solid and draws are dotted.</source>
        <translation>列に対する行のスコアです。バーの塗りつぶしは勝ち、点描は引き分けです。</translation>
    </message>
    <message>
        <source>What the matrix shows</source>
        <translation>対戦表に表示する内容</translation>
    </message>
    <message>
        <source>On Auto, each pilot flies its ship as well as it can, whatever style it has been given.</source>
        <translation>自動では、設定された戦い方にかかわらず、各パイロットが最善を尽くして飛びます。</translation>
    </message>
    <message>
        <source>All on Auto</source>
        <translation>すべて自動</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>優位</translation>
    </message>
    <message>
        <source>A preview, with the values that Balance has found.</source>
        <translation>バランス調整で見つかった値でのプレビューです。</translation>
    </message>
    <message>
        <source>What the column&apos;s toughness would have to be multiplied or divided by for an even fight.</source>
        <translation>互角にするために、列の機体の耐久力に掛ける、または割る倍率です。</translation>
    </message>
    <message>
        <source>Skill: %1</source>
        <translation>腕前: %1</translation>
    </message>
    <message>
        <source>Which ships are compared</source>
        <translation>比較する機体</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>All ships</source>
        <translation>すべての機体</translation>
    </message>
    <message>
        <source>Only one ship has this tag.</source>
        <translation>このタグの機体は 1 機だけです。</translation>
    </message>
    <message>
        <source>Click a matchup to see why. Choose Scores for every pair.</source>
        <translation>相手をクリックすると理由が見られます。すべての組は「スコア」で表示します。</translation>
    </message>
</context>
<context>
    <name>driftlab::MatrixView</name>
    <message>
        <source>%1 against %2: %3 %4
%5</source>
        <translation>%1 対 %2: %3 %4
%5</translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1、引分 %2</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>対戦表</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引分</translation>
    </message>
    <message>
        <source>stalemate</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>Equal cost would take too many ships on a side.</source>
        <translation>同コストにするには片側の機体数が多すぎます。</translation>
    </message>
    <message>
        <source>Edge %1 (%2)</source>
        <translation>優位 %1（%2）</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>暫定</translation>
    </message>
</context>
<context>
    <name>driftlab::MetricEvaluator</name>
    <message>
        <source>The ship has no gun.</source>
        <translation>この機体には機銃がありません。</translation>
    </message>
    <message>
        <source>The ship has no missile.</source>
        <translation>この機体にはミサイルがありません。</translation>
    </message>
</context>
<context>
    <name>driftlab::MissController</name>
    <message>
        <source>Hits and misses</source>
        <translation>命中と外れ</translation>
    </message>
    <message>
        <source>&amp;Previous miss</source>
        <translation>前の外れ弾(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;miss</source>
        <translation>次の外れ弾(&amp;M)</translation>
    </message>
    <message>
        <source>There is no later miss in the range.</source>
        <translation>範囲内にこれより後の外れ弾はありません。</translation>
    </message>
    <message>
        <source>There is no earlier miss in the range.</source>
        <translation>範囲内にこれより前の外れ弾はありません。</translation>
    </message>
</context>
<context>
    <name>driftlab::ModifierDialog</name>
    <message>
        <source>&amp;Plus</source>
        <translation>加算(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Times</source>
        <translation>乗算(&amp;T)</translation>
    </message>
    <message>
        <source>Change a slider</source>
        <translation>スライダーを変える</translation>
    </message>
    <message>
        <source>Find a parameter</source>
        <translation>パラメーターを検索</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pick a slider for %1 to change. Plus adds to its value, and Times multiplies it. A weapon&apos;s slider changes each such weapon of the ship.</source>
        <translation>%1 で変えるスライダーを選んでください。「加算」は値に足し、「乗算」は値に掛けます。武器のスライダーは、機体が持つその種類の武器すべてに効きます。</translation>
    </message>
</context>
<context>
    <name>driftlab::MountEditor</name>
    <message>
        <source>Selected mount</source>
        <translation>選択中のマウント</translation>
    </message>
    <message>
        <source>Add a weapon on a new mount</source>
        <translation>新しいマウントに武器を追加</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右対称に追加</translation>
    </message>
    <message>
        <source>Keep mirrored</source>
        <translation>左右対称を保つ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>+ Weapon</source>
        <translation>+ 武器</translation>
    </message>
    <message>
        <source>Add the same mount on the other side</source>
        <translation>反対側に同じマウントを追加します</translation>
    </message>
    <message>
        <source>A change to this mount changes its mirror image too</source>
        <translation>このマウントへの変更は、反対側のマウントにも適用されます</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>New gun…</source>
        <translation>新しい機銃…</translation>
    </message>
    <message>
        <source>New missile…</source>
        <translation>新しいミサイル…</translation>
    </message>
    <message>
        <source>New beam…</source>
        <translation>新しいビーム…</translation>
    </message>
    <message>
        <source>New bay…</source>
        <translation>新しい格納庫…</translation>
    </message>
</context>
<context>
    <name>driftlab::NameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Type a name with a letter or a digit in it.</source>
        <translation>文字か数字を含む名前を入力してください。</translation>
    </message>
    <message>
        <source>That name cannot be used: %1</source>
        <translation>その名前は使えません: %1</translation>
    </message>
    <message>
        <source>Its id, which files and the command line use, will be “%1”.</source>
        <translation>ファイルとコマンドラインで使う ID は「%1」になります。</translation>
    </message>
</context>
<context>
    <name>driftlab::NotesDialog</name>
    <message>
        <source>Name and notes</source>
        <translation>名前とメモ</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation>メモ(&amp;T)</translation>
    </message>
</context>
<context>
    <name>driftlab::OutcomeController</name>
    <message>
        <source>&amp;Copy comparison</source>
        <translation>比較をコピー(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%n trials of %1</source>
        <translation>
            <numerusform>%1 を %n 回試行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would take a while.</source>
        <translation>%1には時間がかかります。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation>%1の逆算</translation>
    </message>
    <message>
        <source>as saved</source>
        <translation>保存時</translation>
    </message>
    <message>
        <source>Copied the comparison with the saved preset, as a Markdown table.</source>
        <translation>保存済みのプリセットとの比較を Markdown の表としてコピーしました。</translation>
    </message>
    <message>
        <source>Handling and weapons: %1.</source>
        <translation>操縦性と武器: %1。</translation>
    </message>
    <message>
        <source>In the scenario: %1.</source>
        <translation>シナリオ内: %1。</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>操縦性</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>In this scenario</source>
        <translation>このシナリオ</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>%1の結果です。</translation>
    </message>
    <message>
        <source>Click an outcome, and type the value that you want.</source>
        <translation>結果をクリックして、目標の値を入力できます。</translation>
    </message>
    <message>
        <source>Copied the comparison with the pinned values, as a Markdown table.</source>
        <translation>ピン留めした値との比較を Markdown の表としてコピーしました。</translation>
    </message>
    <message>
        <source>From %1, in which your ship coasts and fires by auto-aim.</source>
        <translation>%1 から。機体は慣性で進み、自動照準で撃ちます。</translation>
    </message>
    <message>
        <source>Fewer outcomes</source>
        <translation>結果を減らす</translation>
    </message>
    <message>
        <source>All outcomes</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Star an outcome to keep it in the short list.</source>
        <translation>星を付けた結果は、短い一覧にも表示されます。</translation>
    </message>
</context>
<context>
    <name>driftlab::OutcomeTable</name>
    <message>
        <source>Its 95% interval is %1 to %2.</source>
        <translation>95% 信頼区間は %1～%2 です。</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 has no gun, missile or primary beam.</source>
        <translation>%1 には機銃、ミサイル、主トリガーのビームのいずれもありません。</translation>
    </message>
    <message>
        <source>The scenario has no enemies.</source>
        <translation>このシナリオには敵がいません。</translation>
    </message>
    <message>
        <source>Pinned: %1. The difference is within the noise, so it may be chance.</source>
        <translation>ピン留め: %1。差は誤差の範囲内で、偶然かもしれません。</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>ピン留め: %1</translation>
    </message>
    <message>
        <source>Always show %1</source>
        <translation>%1 を常に表示</translation>
    </message>
</context>
<context>
    <name>driftlab::OverlaySets</name>
    <message>
        <source>&amp;Aim</source>
        <translation>照準(&amp;A)</translation>
    </message>
    <message>
        <source>Where to aim, where shots and missiles will hit, and where they missed</source>
        <translation>狙う位置、弾とミサイルの命中位置、外れた位置</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>動き(&amp;M)</translation>
    </message>
    <message>
        <source>Velocities, and where the ship and its shots will drift to</source>
        <translation>速度と、機体や弾が流れていく先</translation>
    </message>
    <message>
        <source>&amp;Guns</source>
        <translation>機銃(&amp;G)</translation>
    </message>
    <message>
        <source>How far the gun reaches, and where its shots cannot be dodged</source>
        <translation>機銃の射程と、弾を回避できない範囲</translation>
    </message>
    <message>
        <source>M&amp;issiles</source>
        <translation>ミサイル(&amp;I)</translation>
    </message>
    <message>
        <source>Where a missile cannot be escaped, and where it cannot turn in time</source>
        <translation>ミサイルから逃げられない範囲と、旋回が間に合わない範囲</translation>
    </message>
    <message>
        <source>&amp;Polling</source>
        <translation>ポーリング(&amp;P)</translation>
    </message>
    <message>
        <source>The grid cells in which hits are looked for</source>
        <translation>命中を探すグリッドのセル</translation>
    </message>
    <message>
        <source>&amp;Clean</source>
        <translation>なし(&amp;C)</translation>
    </message>
    <message>
        <source>Only the fight</source>
        <translation>戦闘のみ</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>カスタム</translation>
    </message>
</context>
<context>
    <name>driftlab::ParameterPanel</name>
    <message>
        <source>Choose one to edit</source>
        <translation>編集する武器を選択</translation>
    </message>
    <message>
        <source>A weapon or an effect that this ship does not have</source>
        <translation>この機体が持っていない武器やエフェクト</translation>
    </message>
</context>
<context>
    <name>driftlab::ParameterRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>Use the default, %1</source>
        <translation>既定値 %1 を使う</translation>
    </message>
    <message>
        <source>Back to the file&apos;s value, %1</source>
        <translation>ファイルの値 %1 に戻す</translation>
    </message>
    <message>
        <source>↳ at this moment it is %1</source>
        <translation>↳ この時点では %1</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1 にリンク</translation>
    </message>
    <message>
        <source>Take this change out of the effect</source>
        <translation>この変更をエフェクトから取り除く</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 は %2。</translation>
    </message>
    <message>
        <source>Use that</source>
        <translation>戻す</translation>
    </message>
</context>
<context>
    <name>driftlab::ParameterSection</name>
    <message>
        <source>Duplicate, rename or delete this weapon</source>
        <translation>この武器の複製、名前の変更、削除</translation>
    </message>
    <message>
        <source>▴ fewer</source>
        <translation>▴ 折りたたむ</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit, duplicate, rename or delete this effect</source>
        <translation>このエフェクトの装着、複製、名前の変更、削除</translation>
    </message>
    <message>
        <source>+ Change a slider…</source>
        <translation>+ スライダーを変える…</translation>
    </message>
</context>
<context>
    <name>driftlab::PartsController</name>
    <message>
        <source>Which part is worth its cost?</source>
        <translation>コストに見合うパーツは？</translation>
    </message>
    <message>
        <source>Cancelled. Weighing again goes on from here.</source>
        <translation>中止しました。もう一度評価すると、ここから続けます。</translation>
    </message>
    <message>
        <source>A ship with the part fights the same ship without it. The part is worth its cost if its edge is greater than the factor by which it raises the ship&apos;s cost.</source>
        <translation>パーツを付けた機体が、付けていない同じ機体と戦います。優位が機体のコストの上昇倍率より大きければ、そのパーツはコストに見合います。</translation>
    </message>
</context>
<context>
    <name>driftlab::PartsPanel</name>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Price: %1.</source>
        <translation>価格: %1。</translation>
    </message>
    <message>
        <source>Edge: %1 (%2).</source>
        <translation>優位: %1（%2）。</translation>
    </message>
    <message>
        <source>Each 1% of cost buys %1% of edge.</source>
        <translation>コスト 1% あたりの優位は %1% です。</translation>
    </message>
    <message>
        <source>Ship to try the parts on</source>
        <translation>パーツを試す機体</translation>
    </message>
    <message>
        <source>Weigh the parts</source>
        <translation>パーツを評価</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>On every ship</source>
        <translation>すべての機体</translation>
    </message>
    <message>
        <source>%1 poorer buys are not listed. Choose one ship to see its own.</source>
        <translation>これより割の悪い %1 件は表示していません。機体を 1 つ選ぶと、その機体の分を見られます。</translation>
    </message>
</context>
<context>
    <name>driftlab::PathView</name>
    <message>
        <source>The paths of your game&apos;s ship and of the model</source>
        <translation>ゲームの機体とモデルの軌跡</translation>
    </message>
    <message>
        <source>your game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>its worst stretch</source>
        <translation>最もずれる区間</translation>
    </message>
</context>
<context>
    <name>driftlab::PilotController</name>
    <message>
        <source>Script &amp;flies the ship</source>
        <translation>スクリプトで操縦(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Auto-aim</source>
        <translation>自動照準(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Nose follows the aim</source>
        <translation>機首を照準に向ける(&amp;N)</translation>
    </message>
    <message>
        <source>Gamepad &amp;dead zone</source>
        <translation>ゲームパッドのデッドゾーン(&amp;D)</translation>
    </message>
    <message>
        <source>Gamepad disconnected.</source>
        <translation>ゲームパッドが切断されました。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>P&amp;ilot flies the ship</source>
        <translation>パイロットが操縦する(&amp;I)</translation>
    </message>
    <message>
        <source>Every enemy ship is destroyed. Press R to start again.</source>
        <translation>敵機をすべて撃破しました。R でやり直せます。</translation>
    </message>
    <message>
        <source>Only missiles reach these depths. Switch on “Launch” under “Missile”, or choose the Harrier preset.</source>
        <translation>この深さにはミサイルしか届きません。「ミサイル」の「発射」をオンにするか、Harrier プリセットを選んでください。</translation>
    </message>
    <message>
        <source>%1 is flown by its pilot. Thrust or fire to take over.</source>
        <translation>パイロットが %1 を操縦中です。噴射か射撃で交代できます。</translation>
    </message>
    <message>
        <source>The scenario&apos;s script is flying. Thrust or fire to take over.</source>
        <translation>シナリオのスクリプトが操縦中です。噴射か射撃で交代できます。</translation>
    </message>
    <message>
        <source>You are flying %1. Press H to hand it to its pilot.</source>
        <translation>あなたが %1 を操縦中です。H でパイロットに任せられます。</translation>
    </message>
    <message>
        <source>Only missiles reach these depths, and your ship carries none. Add one under “Mounts”.</source>
        <translation>この深さにはミサイルしか届きませんが、自機は搭載していません。「マウント」で追加してください。</translation>
    </message>
    <message>
        <source>%1 connected. Left stick: thrust. Right stick: aim. Triggers: primary and secondary weapons. X and Y: abilities.</source>
        <translation>%1 を接続しました。左スティック: 噴射。右スティック: 照準。トリガー: 主武器と副武器。X と Y: アビリティ。</translation>
    </message>
</context>
<context>
    <name>driftlab::PlotView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>driftlab::PushDialog</name>
    <message>
        <source>Push</source>
        <translation>反映</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>File and row</source>
        <translation>ファイルと行</translation>
    </message>
    <message>
        <source>The number there</source>
        <translation>ファイル内の数値</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Which value to keep</source>
        <translation>どちらの値を残すか</translation>
    </message>
    <message>
        <source>Both have changed: choose…</source>
        <translation>両方が変わっています。選択…</translation>
    </message>
    <message>
        <source>Write mine, %1</source>
        <translation>自分の値 %1 を書く</translation>
    </message>
    <message>
        <source>Take the file&apos;s, %1</source>
        <translation>ファイルの値 %1 を取る</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>ほかの警告: %1 件。</translation>
    </message>
    <message>
        <source>Write these numbers into the game&apos;s files?</source>
        <translation>これらの数値をゲームのファイルに書き込みますか？</translation>
    </message>
    <message>
        <source>&amp;Round, which keeps the goals: %1</source>
        <translation>目標を保ったまま丸める(&amp;R): %1</translation>
    </message>
</context>
<context>
    <name>driftlab::RangeChartController</name>
    <message>
        <source>Range (u)</source>
        <translation>距離 (u)</translation>
    </message>
    <message>
        <source>still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>jink</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>dodge</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>flee</source>
        <translation>逃走</translation>
    </message>
    <message numerus="yes">
        <source>Auto-aim fires a burst from a still ship, at an opponent that starts at rest. The shading is the 95% interval of %n trials.</source>
        <translation>
            <numerusform>静止した自機が、静止状態から動き出す相手を自動照準で連射します。網掛けは %n 回の試行の 95% 信頼区間です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit rate against range</source>
        <translation>距離ごとの命中率</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 has no gun.</source>
        <translation>%1 には機銃がありません。</translation>
    </message>
    <message>
        <source>Chart &amp;hit rate against range</source>
        <translation>距離ごとの命中率のグラフ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>driftlab::RankingView</name>
    <message>
        <source>Ship</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Best matchup</source>
        <translation>得意な相手</translation>
    </message>
    <message>
        <source>Worst matchup</source>
        <translation>苦手な相手</translation>
    </message>
    <message>
        <source>The ships by strength</source>
        <translation>強さ順の機体</translation>
    </message>
</context>
<context>
    <name>driftlab::RecoveryController</name>
    <message>
        <source>Driftlab stopped before changes to these were saved:</source>
        <translation>次の変更を保存する前に Driftlab が終了しました:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>次回に確認</translation>
    </message>
    <message>
        <source>No recovery copy was kept. %1</source>
        <translation>復元用のコピーを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>That file has changed since, and the recovered work lacks the change. Undo shows the file as it is now.</source>
        <translation>このファイルはその後変更されており、復元する作業にはその変更が含まれません。「元に戻す」で現在のファイルの内容になります。</translation>
    </message>
    <message>
        <source>Some unsaved work is damaged, and cannot be recovered:</source>
        <translation>未保存の作業の一部は破損しているため、復元できません:</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>退避</translation>
    </message>
    <message>
        <source>The damaged files are kept in %1</source>
        <translation>破損したファイルは %1 に残してあります</translation>
    </message>
    <message>
        <source>the recovered values</source>
        <translation>復元した値</translation>
    </message>
    <message>
        <source>The values that you had swapped out come back pinned.</source>
        <translation>入れ替えていた値は、ピン留めされた状態で戻ります。</translation>
    </message>
</context>
<context>
    <name>driftlab::ReferenceRow</name>
    <message>
        <source>This differs from its base.</source>
        <translation>ベースとは異なります。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>driftlab::ReportController</name>
    <message>
        <source>the pinned values of %1</source>
        <translation>%1 のピン留めした値</translation>
    </message>
    <message>
        <source>the saved preset</source>
        <translation>保存済みのプリセット</translation>
    </message>
    <message>
        <source>Write a repor&amp;t…</source>
        <translation>レポートを書き出す(&amp;T)…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>One web page with your changes and what they do, to send to a colleague</source>
        <translation>変更点とその影響をまとめた、同僚に送れる 1 枚のウェブページ</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>レポートを書き出す</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Flying the trials and duels for the report…</source>
        <translation>レポート用の試行と決闘を実行しています…</translation>
    </message>
    <message>
        <source>Saved %1. Open it in a web browser.</source>
        <translation>%1 を保存しました。ウェブブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルは保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>driftlab::RosterController</name>
    <message>
        <source>&amp;New ship…</source>
        <translation>新しい機体(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate this ship…</source>
        <translation>この機体を複製(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename this ship…</source>
        <translation>この機体の名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete this ship…</source>
        <translation>この機体を削除(&amp;D)…</translation>
    </message>
    <message>
        <source>New &amp;gun…</source>
        <translation>新しい機銃(&amp;G)…</translation>
    </message>
    <message>
        <source>New &amp;missile…</source>
        <translation>新しいミサイル(&amp;M)…</translation>
    </message>
    <message>
        <source>New &amp;beam…</source>
        <translation>新しいビーム(&amp;B)…</translation>
    </message>
    <message>
        <source>New ship</source>
        <translation>新しい機体</translation>
    </message>
    <message>
        <source>Add a ship</source>
        <translation>機体を追加</translation>
    </message>
    <message>
        <source>Duplicate the ship</source>
        <translation>機体の複製</translation>
    </message>
    <message>
        <source>Duplicate a ship</source>
        <translation>機体を複製</translation>
    </message>
    <message>
        <source>Rename the ship</source>
        <translation>機体の名前の変更</translation>
    </message>
    <message>
        <source>Rename a ship</source>
        <translation>機体の名前を変更</translation>
    </message>
    <message>
        <source>Delete the ship “%1”?</source>
        <translation>機体「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete a ship</source>
        <translation>機体を削除</translation>
    </message>
    <message>
        <source>&amp;Mount it on %1</source>
        <translation>%1 に搭載(&amp;M)</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>複製(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>New gun</source>
        <translation>新しい機銃</translation>
    </message>
    <message>
        <source>New missile</source>
        <translation>新しいミサイル</translation>
    </message>
    <message>
        <source>New beam</source>
        <translation>新しいビーム</translation>
    </message>
    <message>
        <source>Mount it on %1</source>
        <translation>%1 に搭載する</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>武器を追加</translation>
    </message>
    <message>
        <source>Duplicate the weapon</source>
        <translation>武器の複製</translation>
    </message>
    <message>
        <source>Give %1 the copy in place of the original</source>
        <translation>%1 の武器をこのコピーに置き換える</translation>
    </message>
    <message>
        <source>Duplicate a weapon</source>
        <translation>武器を複製</translation>
    </message>
    <message>
        <source>Rename the weapon</source>
        <translation>武器の名前の変更</translation>
    </message>
    <message>
        <source>Rename a weapon</source>
        <translation>武器の名前を変更</translation>
    </message>
    <message>
        <source>Delete the weapon “%1”?</source>
        <translation>武器「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete a weapon</source>
        <translation>武器を削除</translation>
    </message>
    <message>
        <source>Add a mount</source>
        <translation>マウントを追加</translation>
    </message>
    <message>
        <source>Change a mount&apos;s weapon</source>
        <translation>マウントの武器を変更</translation>
    </message>
    <message>
        <source>Mirror a mount</source>
        <translation>マウントを左右対称に追加</translation>
    </message>
    <message>
        <source>Delete this mount?</source>
        <translation>このマウントを削除しますか？</translation>
    </message>
    <message>
        <source>Remove a mount</source>
        <translation>マウントを外す</translation>
    </message>
    <message>
        <source>Goals and links on ships, weapons or mounts that only the pinned preset has: %1. They come back when you swap again.</source>
        <translation>ピン留めしたプリセットにしかない機体・武器・マウントの目標とリンク: %1 件。もう一度入れ替えると戻ります。</translation>
    </message>
    <message>
        <source>Ne&amp;w bay…</source>
        <translation>新しい格納庫(&amp;W)…</translation>
    </message>
    <message>
        <source>What this variant takes from its base</source>
        <translation>この派生型がベースから受け継ぐもの</translation>
    </message>
    <message>
        <source>+ Ability</source>
        <translation>+ アビリティ</translation>
    </message>
    <message>
        <source>+ Part</source>
        <translation>+ パーツ</translation>
    </message>
    <message>
        <source>Make a variant</source>
        <translation>派生型</translation>
    </message>
    <message>
        <source>◆ A variant of %1 ▾</source>
        <translation>◆ %1 の派生型 ▾</translation>
    </message>
    <message>
        <source>Make a &amp;variant…</source>
        <translation>派生型を作る(&amp;V)…</translation>
    </message>
    <message>
        <source>New bay</source>
        <translation>新しい格納庫</translation>
    </message>
</context>
<context>
    <name>driftlab::RosterModel</name>
    <message>
        <source>It must be one of %1.</source>
        <translation>%1 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Nothing has changed, because “%1” will not do for %2. %3</source>
        <translation>「%1」は %2 に使えないため、何も変更していません。%3</translation>
    </message>
    <message>
        <source>Nothing has changed, because no value fell on a cell that can be edited.</source>
        <translation>編集できるセルに当たる値がないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率の適用</translation>
    </message>
    <message>
        <source>Tick the player to have it in the matrix.</source>
        <translation>チェックすると、プレイヤーが対戦表に入ります。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1 にリンク</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>It overrides the value of %1.</source>
        <translation>%1 の値を上書きしています。</translation>
    </message>
    <message>
        <source>It follows %1.</source>
        <translation>%1 の値に従います。</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>ピン留め: %1</translation>
    </message>
</context>
<context>
    <name>driftlab::RosterTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>倍率を適用(&amp;S)…</translation>
    </message>
    <message>
        <source>Nothing has changed, because what was copied runs past the edge of the table.</source>
        <translation>コピーした範囲が表からはみ出すため、何も変更していません。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Nothing has changed, because the table has no row “%1”.</source>
        <translation>表に行「%1」がないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Nothing has changed, because the table shows no column “%1”.</source>
        <translation>表に列「%1」が表示されていないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Select the cells to scale first.</source>
        <translation>先に、倍率を適用するセルを選択してください。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率の適用</translation>
    </message>
    <message>
        <source>Make the selected values this many percent of what they are:</source>
        <translation>選択した値を、現在の何パーセントにしますか:</translation>
    </message>
    <message>
        <source>Nothing has changed, because the table has no column for “%1”.</source>
        <translation>表に「%1」の列がないため、何も変更していません。</translation>
    </message>
</context>
<context>
    <name>driftlab::RosterWorkspace</name>
    <message>
        <source>&amp;Balance the roster…</source>
        <translation>ロスターのバランスを調整(&amp;B)…</translation>
    </message>
    <message>
        <source>Balance…</source>
        <translation>バランス調整…</translation>
    </message>
</context>
<context>
    <name>driftlab::RunningGame</name>
    <message>
        <source>Driftlab could not make a temporary folder, or open a local connection.</source>
        <translation>一時フォルダーを作成できないか、ローカル接続を開けませんでした。</translation>
    </message>
</context>
<context>
    <name>driftlab::ScenarioController</name>
    <message>
        <source>Fit scenario to &amp;preset</source>
        <translation>シナリオをプリセットに合わせる(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit scenario</source>
        <translation>シナリオ編集(&amp;E)</translation>
    </message>
    <message>
        <source>Add &amp;target</source>
        <translation>標的を追加(&amp;T)</translation>
    </message>
    <message>
        <source>Add &amp;swarm</source>
        <translation>群れを追加(&amp;S)</translation>
    </message>
    <message>
        <source>Add &amp;barrage</source>
        <translation>弾幕を追加(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Edit scenario</source>
        <translation>シナリオの編集</translation>
    </message>
    <message>
        <source>The scenario holds as many of these as it can.</source>
        <translation>シナリオにはこれ以上追加できません。</translation>
    </message>
    <message>
        <source>Add to scenario</source>
        <translation>シナリオへの追加</translation>
    </message>
    <message>
        <source>Delete from scenario</source>
        <translation>シナリオからの削除</translation>
    </message>
    <message>
        <source>The scenario suits this preset already.</source>
        <translation>シナリオはすでにこのプリセットに合っています。</translation>
    </message>
    <message>
        <source>Fit scenario to preset</source>
        <translation>シナリオをプリセットに合わせる</translation>
    </message>
    <message>
        <source>Add s&amp;hip to scenario</source>
        <translation>シナリオに機体を追加(&amp;H)</translation>
    </message>
    <message>
        <source>Add ship</source>
        <translation>機体を追加</translation>
    </message>
    <message>
        <source>Make a f&amp;ormation…</source>
        <translation>編隊を作る(&amp;O)…</translation>
    </message>
    <message>
        <source>Formation…</source>
        <translation>編隊…</translation>
    </message>
    <message>
        <source>Makes a line, a wedge or a ring of the selected ship or target</source>
        <translation>選択した機体またはターゲットで、横隊、V 字、円形を作ります</translation>
    </message>
    <message>
        <source>Ne&amp;w scenario</source>
        <translation>新しいシナリオ(&amp;W)</translation>
    </message>
    <message>
        <source>Make a formation</source>
        <translation>編隊を作る</translation>
    </message>
    <message>
        <source>The scenario cannot hold so many more of these.</source>
        <translation>シナリオにこれ以上は入りません。</translation>
    </message>
    <message>
        <source>Add obsta&amp;cle</source>
        <translation>障害物を追加(&amp;C)</translation>
    </message>
    <message>
        <source>A preset and a scenario each hold at most %1 obstacles.</source>
        <translation>プリセットとシナリオに入る障害物は、それぞれ %1 個までです。</translation>
    </message>
    <message>
        <source>Edit an obstacle</source>
        <translation>障害物を編集</translation>
    </message>
</context>
<context>
    <name>driftlab::ScenarioTool</name>
    <message>
        <source>%1 u/s</source>
        <translation>%1 u/s</translation>
    </message>
    <message>
        <source>radius %1 u</source>
        <translation>半径 %1 u</translation>
    </message>
</context>
<context>
    <name>driftlab::ScoreCard</name>
    <message>
        <source>Score in duels</source>
        <translation>決闘のスコア</translation>
    </message>
    <message>
        <source>This ship&apos;s wins and half its draws, when pilots fly both. Click to see why.</source>
        <translation>両方をパイロットが操縦したときの、この機体の勝ちと引き分けの半分です。クリックすると理由が表示されます。</translation>
    </message>
    <message>
        <source>Score against %1</source>
        <translation>%1 とのスコア</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>The edge is how many times tougher its opponent would have to be for an even fight: %1.</source>
        <translation>優位とは、互角になるために相手に必要な耐久力の倍率です: %1。</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>優位 %1</translation>
    </message>
</context>
<context>
    <name>driftlab::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag with Shift to choose a range.
Amber ticks above are your hits, and red ones below are hits that you took.
Violet ticks are locks, crosses are deaths, and triangles are changes.</source>
        <translation>ドラッグで時間を移動します。Shift を押しながらドラッグすると範囲を選べます。
上の琥珀色の目盛りは命中、下の赤い目盛りは被弾です。
紫の目盛りはロック、×印は撃破、三角は変更です。</translation>
    </message>
</context>
<context>
    <name>driftlab::SearchController</name>
    <message>
        <source>&amp;Search for a command or a slider…</source>
        <translation>コマンドやスライダーを検索(&amp;S)…</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>検索 (%1)</translation>
    </message>
    <message>
        <source>Mount %1</source>
        <translation>マウント %1</translation>
    </message>
</context>
<context>
    <name>driftlab::SearchDialog</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find a command or a slider</source>
        <translation>コマンドやスライダーを検索</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
</context>
<context>
    <name>driftlab::SheetQuestions</name>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>コンマ</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>縦線</translation>
    </message>
    <message>
        <source>point</source>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>区切り文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>小数点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>見出し行(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>文字コード(&amp;E)</translation>
    </message>
</context>
<context>
    <name>driftlab::ShipCard</name>
    <message>
        <source>Ship that the sliders edit</source>
        <translation>スライダーで編集する機体</translation>
    </message>
    <message>
        <source>you fly this ship</source>
        <translation>操縦する機体</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>you fly it against its twin</source>
        <translation>同型機と戦います</translation>
    </message>
    <message>
        <source>flies in this scenario</source>
        <translation>このシナリオに登場</translation>
    </message>
    <message>
        <source>not in this flight</source>
        <translation>この飛行には不参加</translation>
    </message>
</context>
<context>
    <name>driftlab::ShortcutSheet</name>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1 の後に %2</translation>
    </message>
    <message>
        <source>the arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>噴射</translation>
    </message>
    <message>
        <source>Turn and strafe a nose-steered ship</source>
        <translation>機首操縦での旋回と横移動</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>Go to the next or previous control</source>
        <translation>次または前のコントロールへ移動</translation>
    </message>
    <message>
        <source>Tab or Shift+Tab</source>
        <translation>Tab または Shift+Tab</translation>
    </message>
    <message>
        <source>Move a slider, or move about a sweep</source>
        <translation>スライダーを動かす、スイープ内を移動する</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Take a typed number, or adopt a sweep&apos;s cell</source>
        <translation>入力した数値の確定、スイープのセルの採用</translation>
    </message>
    <message>
        <source>Give up typing, or stop watching a case</source>
        <translation>入力の取り消し、事例の再生の終了</translation>
    </message>
    <message>
        <source>Copy a table&apos;s cells</source>
        <translation>表のセルをコピー</translation>
    </message>
    <message>
        <source>Paste into a table</source>
        <translation>表に貼り付け</translation>
    </message>
    <message>
        <source>%1 or the arrows</source>
        <translation>%1 または矢印キー</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
</context>
<context>
    <name>driftlab::SkillMenu</name>
    <message>
        <source>Measure &amp;my skill</source>
        <translation>自分の腕前を測る(&amp;M)</translation>
    </message>
    <message>
        <source>From the flight that I have just &amp;flown</source>
        <translation>いま飛んだ飛行から(&amp;F)</translation>
    </message>
    <message>
        <source>From &amp;saved flights…</source>
        <translation>保存した飛行から(&amp;S)…</translation>
    </message>
    <message>
        <source>Your skill was not measured.</source>
        <translation>腕前を測れませんでした。</translation>
    </message>
    <message>
        <source>The computer flew this flight. Thrust or fire to take over, and fight for half a minute.</source>
        <translation>この飛行はコンピューターが操縦しました。推進か射撃で操縦を引き継ぎ、30 秒ほど戦ってください。</translation>
    </message>
    <message>
        <source>Choose saved flights</source>
        <translation>保存した飛行を選択</translation>
    </message>
    <message>
        <source>Driftlab files (*.json)</source>
        <translation>Driftlab ファイル (*.json)</translation>
    </message>
    <message>
        <source>Comparing your flying with that of known pilots…</source>
        <translation>あなたの飛び方を既知のパイロットと比べています…</translation>
    </message>
    <message>
        <source>These are the limits of the model&apos;s pilot that flies most like you. As the skill “me”, they get a line on the difficulty curve, and can fly the matrix.</source>
        <translation>あなたに最も近い飛び方をするモデルのパイロットの能力です。腕前「me」として難易度曲線に加わり、対戦表でも選べます。</translation>
    </message>
    <message>
        <source>Add the skill</source>
        <translation>腕前を追加</translation>
    </message>
    <message>
        <source>Add my skill</source>
        <translation>自分の腕前を追加</translation>
    </message>
</context>
<context>
    <name>driftlab::Slider</name>
    <message>
        <source>No value on this slider meets the goals that it affects.</source>
        <translation>このスライダーには、関係する目標を満たす値がありません。</translation>
    </message>
    <message>
        <source>Meets the goals that it affects from about %1 to %2</source>
        <translation>関係する目標を満たす範囲: 約 %1～%2</translation>
    </message>
    <message>
        <source>, and from %1 to %2</source>
        <translation>、%1～%2</translation>
    </message>
</context>
<context>
    <name>driftlab::SolverBar</name>
    <message>
        <source>Knob to solve with</source>
        <translation>逆算に使うパラメーター</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Make it %1 by changing</source>
        <translation>%1 にするために変える値</translation>
    </message>
    <message>
        <source>Solving… %1%</source>
        <translation>計算中… %1%</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 へ</translation>
    </message>
    <message>
        <source>Found no value that does. The nearest is %1, at %2.</source>
        <translation>該当する値はありません。最も近いのは %2 のときの %1 です。</translation>
    </message>
    <message>
        <source>Found no value that does. %1</source>
        <translation>該当する値はありません。%1</translation>
    </message>
    <message>
        <source>Use the nearest</source>
        <translation>最も近い値を使う</translation>
    </message>
</context>
<context>
    <name>driftlab::SoundController</name>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
</context>
<context>
    <name>driftlab::StatusLine</name>
    <message>
        <source>hits %1, kills %2</source>
        <translation>命中 %1、撃破 %2</translation>
    </message>
    <message>
        <source>Cannot keep up: this tick has taken %1 s</source>
        <translation>処理が追いつきません: このティックに %1 s かかっています</translation>
    </message>
    <message>
        <source>Cannot keep up: slowed to %1×</source>
        <translation>処理が追いつきません: %1× に減速中</translation>
    </message>
    <message>
        <source>%1 shots refused</source>
        <translation>上限超過の弾 %1 発</translation>
    </message>
    <message>
        <source>%1 missiles refused</source>
        <translation>上限超過のミサイル %1 発</translation>
    </message>
    <message>
        <source>Some background work failed: %1</source>
        <translation>バックグラウンド処理の一部が失敗しました: %1</translation>
    </message>
    <message>
        <source>damage dealt %1, taken %2</source>
        <translation>与ダメージ %1、被ダメージ %2</translation>
    </message>
    <message>
        <source>ships: %1 against %2</source>
        <translation>機体: %1 対 %2</translation>
    </message>
</context>
<context>
    <name>driftlab::StoryController</name>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Flying…</source>
        <translation>戦わせています…</translation>
    </message>
    <message>
        <source>Click a cell of the matrix to see why it is as it is, and to watch its duels.</source>
        <translation>対戦表のセルをクリックすると、理由を読んだり決闘を観たりできます。</translation>
    </message>
    <message>
        <source>This pair is left out: equal cost would take too many ships on a side.</source>
        <translation>この組み合わせは対象外です。同コストにするには片側の機体数が多すぎます。</translation>
    </message>
</context>
<context>
    <name>driftlab::StoryPanel</name>
    <message>
        <source>Hull and shield left. A line is the middle duel, and its band holds half of the duels.</source>
        <translation>船体とシールドの残りです。線は中央の決闘で、帯には決闘の半数が入ります。</translation>
    </message>
    <message>
        <source>Hull and shield left</source>
        <translation>船体とシールドの残り</translation>
    </message>
    <message>
        <source>over %1 s</source>
        <translation>%1 秒間</translation>
    </message>
    <message>
        <source>Fly it myself</source>
        <translation>自分で操縦</translation>
    </message>
    <message>
        <source>Watch a typical one</source>
        <translation>典型的な1戦を観ます</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>How many times tougher the second ship would have to be for an even fight.</source>
        <translation>互角になるために2番目の機体に必要な耐久力の倍率です。</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>膠着</translation>
    </message>
    <message>
        <source>edge %1 (%2)</source>
        <translation>優位 %1（%2）</translation>
    </message>
    <message>
        <source>Finding what would change this…</source>
        <translation>結果を変える方法を探しています…</translation>
    </message>
</context>
<context>
    <name>driftlab::StripChart</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%.6g s</source>
        <comment>a printf format for seconds</comment>
        <translation>%.6g s</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>%1 s 時点</translation>
    </message>
    <message>
        <source>%1: %2 (%3: %4)</source>
        <translation>%1: %2 (%3: %4)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>driftlab::SweepController</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Run the sweep</source>
        <translation>スイープを実行(&amp;R)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>C&amp;ancel the sweep</source>
        <translation>スイープを中止(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>E&amp;xport the sweep as CSV…</source>
        <translation>スイープを CSV に書き出す(&amp;X)…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Export the sweep as a p&amp;icture…</source>
        <translation>スイープを画像に書き出す(&amp;I)…</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>%1 of %2 cells</source>
        <translation>%2 セル中 %1</translation>
    </message>
    <message>
        <source>Cancelled at %1.</source>
        <translation>%1 で中止しました。</translation>
    </message>
    <message>
        <source>Other values have changed since. Run it again.</source>
        <translation>その後ほかの値が変わりました。もう一度実行してください。</translation>
    </message>
    <message>
        <source>Click a cell to adopt its values.</source>
        <translation>セルをクリックすると、その値を採用します。</translation>
    </message>
    <message>
        <source>Adopt a cell</source>
        <translation>セルの採用</translation>
    </message>
    <message>
        <source>Export sweep</source>
        <translation>スイープの書き出し</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>This is for other ships than are chosen now. Run it again.</source>
        <translation>これは現在の選択とは別の機体の結果です。もう一度実行してください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>driftlab::SweepForm</name>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>細かさ</translation>
    </message>
    <message>
        <source>Steps along each axis</source>
        <translation>各軸の分割数</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Trials for each cell</source>
        <translation>セルごとの試行回数</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>回</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始値</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了値</translation>
    </message>
</context>
<context>
    <name>driftlab::TableController</name>
    <message>
        <source>Ships</source>
        <translation>機体</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>The table cannot take this.</source>
        <translation>この内容は表に入力できません。</translation>
    </message>
    <message>
        <source>New ship…</source>
        <translation>新しい機体…</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>倍率…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
</context>
<context>
    <name>driftlab::TallyTable</name>
    <message>
        <source>Shots</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>ミサイル</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Pause, and click a mark in the view to see why it missed.</source>
        <translation>一時停止してビューの印をクリックすると、外れた理由が分かります。</translation>
    </message>
    <message>
        <source>No shot has hit or expired yet.</source>
        <translation>命中または消滅した弾はまだありません。</translation>
    </message>
</context>
<context>
    <name>driftlab::TimelineBar</name>
    <message>
        <source>Re-flying %p%</source>
        <translation>再飛行中 %p%</translation>
    </message>
    <message>
        <source>Seeking %p%</source>
        <translation>移動中 %p%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Flying the ghost %p%</source>
        <translation>ゴーストを飛行中 %p%</translation>
    </message>
</context>
<context>
    <name>driftlab::TimelineController</name>
    <message>
        <source>While paused, a change flies your inputs again from the start of the range.
Switched off, it applies from the next tick.</source>
        <translation>一時停止中に値を変えると、範囲の先頭から同じ入力で飛び直します。
オフでは、次のティックから適用します。</translation>
    </message>
    <message>
        <source>Re-flies each shot as far off the lead on its target as you were.
Switched off, shots leave along the very same angles.</source>
        <translation>各弾を、見越し点からのずれを保ったまま撃ち直します。
オフでは、まったく同じ角度で撃ちます。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
    <message>
        <source>The re-fly is cancelled. The change applies from the next new tick.</source>
        <translation>再飛行を中止しました。変更は次の新しいティックから適用されます。</translation>
    </message>
    <message>
        <source>Start the range &amp;here</source>
        <translation>ここを範囲の先頭にする(&amp;H)</translation>
    </message>
    <message>
        <source>End the range h&amp;ere</source>
        <translation>ここを範囲の末尾にする(&amp;E)</translation>
    </message>
    <message>
        <source>Use the &amp;whole flight</source>
        <translation>飛行全体を使う(&amp;W)</translation>
    </message>
    <message>
        <source>To the &amp;start of the range</source>
        <translation>範囲の先頭へ(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>Back a sec&amp;ond</source>
        <translation>1 秒戻る(&amp;O)</translation>
    </message>
    <message>
        <source>On a seco&amp;nd</source>
        <translation>1 秒進む(&amp;N)</translation>
    </message>
    <message>
        <source>To the end of the &amp;flight</source>
        <translation>飛行の末尾へ(&amp;F)</translation>
    </message>
    <message>
        <source>Looping. Press L to stop.</source>
        <translation>ループ中です。L で止めます。</translation>
    </message>
    <message>
        <source>The loop is paused. Press P to go on, or L to leave it.</source>
        <translation>ループは一時停止中です。P で再開、L で終了します。</translation>
    </message>
    <message>
        <source>A flight of %1 in %2.</source>
        <translation>%2 での %1 の飛行。</translation>
    </message>
    <message>
        <source>Save flight</source>
        <translation>飛行の保存</translation>
    </message>
    <message>
        <source>Driftlab files (*.json)</source>
        <translation>Driftlab ファイル (*.json)</translation>
    </message>
    <message>
        <source>In the past. L replays the flight; P flies on from here, and Undo brings the rest back.</source>
        <translation>過去を表示中です。L で再生します。P ではここから飛び直し、以降は「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Replaying a duel. Drag the timeline to scrub it, or thrust or fire to take over.</source>
        <translation>決闘を再生しています。タイムラインをドラッグして移動するか、推進または射撃で操縦を引き継げます。</translation>
    </message>
    <message>
        <source>While paused, &amp;replay the flight after each change</source>
        <translation>一時停止中は変更のたびに飛行をやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>In replays, &amp;aim as well as I did</source>
        <translation>リプレイでも自分と同じ精度で狙う(&amp;A)</translation>
    </message>
    <message>
        <source>This &amp;flight, as a scenario…</source>
        <translation>この飛行をシナリオとして(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>driftlab::Transport</name>
    <message>
        <source>Fly on from the past</source>
        <translation>過去からの飛び直し</translation>
    </message>
</context>
<context>
    <name>driftlab::TransportController</name>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>コマ送り(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Loop the range</source>
        <translation>範囲をループ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Time scale</source>
        <translation>再生速度(&amp;T)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>速く(&amp;F)</translation>
    </message>
    <message>
        <source>Paused. Play (P)</source>
        <translation>一時停止中。再生 (P)</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>一時停止 (P)</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>driftlab::TuneDialog</name>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Knobs that may change</source>
        <translation>変えてよいパラメーター</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Looking for the smallest change that meets every goal…</source>
        <translation>すべての目標を満たす最小の変更を探しています…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Apply the nearest</source>
        <translation>最も近い値を適用</translation>
    </message>
    <message>
        <source>Every goal is met already.</source>
        <translation>すでにすべての目標を満たしています。</translation>
    </message>
    <message>
        <source>This change meets every goal.</source>
        <translation>この変更ですべての目標を満たします。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>These knobs cannot meet the goal on %1 within their sliders. Free another knob, or ease the goal.</source>
        <translation>これらのパラメーターでは、スライダーの範囲内で%1の目標を満たせません。ほかのパラメーターを加えるか、目標を緩めてください。</translation>
    </message>
    <message>
        <source>With these knobs, the goals on %1 conflict. Free another knob, or ease one of them.</source>
        <translation>これらのパラメーターでは%1の目標が両立しません。ほかのパラメーターを加えるか、どれかを緩めてください。</translation>
    </message>
    <message>
        <source>%1 (not linked)</source>
        <translation>%1 (リンクなし)</translation>
    </message>
</context>
<context>
    <name>driftlab::TuningController</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Use the base&apos;s %1</source>
        <translation>%1 をベースの値に戻す</translation>
    </message>
</context>
<context>
    <name>driftlab::ValueField</name>
    <message>
        <source>Type a number such as %1, with no separator for thousands.</source>
        <translation>%1 のような数値を、桁区切りなしで入力してください。</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>%1～%2 にしてください。</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>整数にしてください。</translation>
    </message>
</context>
<context>
    <name>driftlab::VariantController</name>
    <message>
        <source>Make a &amp;variant</source>
        <translation>派生型を作る(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Just like %1…</source>
        <translation>%1 と同じ内容で(&amp;J)…</translation>
    </message>
    <message>
        <source>Or with</source>
        <translation>または次を付けて</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Make a variant</source>
        <translation>派生型</translation>
    </message>
    <message>
        <source>&amp;Edit %1</source>
        <translation>%1 を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Take all &amp;values from %1 again</source>
        <translation>すべての値を %1 に戻す(&amp;V)</translation>
    </message>
    <message>
        <source>Use the base&apos;s values</source>
        <translation>ベースの値に戻す</translation>
    </message>
    <message>
        <source>Take the &amp;mounts from %1 again</source>
        <translation>マウントを %1 に戻す(&amp;M)</translation>
    </message>
    <message>
        <source>Take the &amp;parts from %1 again</source>
        <translation>パーツを %1 に戻す(&amp;P)</translation>
    </message>
    <message>
        <source>Use the base&apos;s parts</source>
        <translation>ベースのパーツに戻す</translation>
    </message>
    <message>
        <source>&amp;Stop following %1</source>
        <translation>%1 から切り離す(&amp;S)</translation>
    </message>
    <message>
        <source>Stop following the base</source>
        <translation>ベースから切り離す</translation>
    </message>
    <message>
        <source>Give up this variant&apos;s own mounts?</source>
        <translation>この派生型の独自のマウントを破棄しますか？</translation>
    </message>
    <message>
        <source>Use the base&apos;s mounts</source>
        <translation>ベースのマウントに戻す</translation>
    </message>
</context>
<context>
    <name>driftlab::ViewController</name>
    <message>
        <source>&amp;Follow the ship</source>
        <translation>自機を追う(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;everything</source>
        <translation>全体を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom to the &amp;ship</source>
        <translation>自機にズーム(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>視点の移動(&amp;P)</translation>
    </message>
    <message>
        <source>Pan &amp;left</source>
        <translation>左へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Pan &amp;right</source>
        <translation>右へ移動(&amp;R)</translation>
    </message>
    <message>
        <source>Pan &amp;up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Pan &amp;down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>重ね表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Impact point</source>
        <translation>着弾点(&amp;I)</translation>
    </message>
    <message>
        <source>Point to &amp;aim at</source>
        <translation>狙う位置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Second solution</source>
        <translation>第 2 解(&amp;S)</translation>
    </message>
    <message>
        <source>Cannot be caught, &amp;out of reach</source>
        <translation>追いつけない、射程外(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Path of a shot fired now</source>
        <translation>今撃った弾の軌道(&amp;P)</translation>
    </message>
    <message>
        <source>Impacts of shots in &amp;flight</source>
        <translation>飛行中の弾の着弾点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lock circle and brackets</source>
        <translation>ロック円とロック枠(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Missile intercepts</source>
        <translation>ミサイルの会合点(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coasting path</source>
        <translation>慣性飛行の軌道(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Velocity arrows</source>
        <translation>速度の矢印(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>航跡(&amp;T)</translation>
    </message>
    <message>
        <source>Past hits a&amp;nd misses</source>
        <translation>過去の命中と外れ(&amp;N)</translation>
    </message>
    <message>
        <source>Th&amp;e ghost</source>
        <translation>ゴースト(&amp;E)</translation>
    </message>
    <message>
        <source>Occupied &amp;grid cells</source>
        <translation>使用中のグリッドセル(&amp;G)</translation>
    </message>
    <message>
        <source>Controls &amp;help</source>
        <translation>操作のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Weapon &amp;reach and arc</source>
        <translation>武器の射程と射界(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;One by one</source>
        <translation>個別に選ぶ(&amp;O)</translation>
    </message>
    <message>
        <source>Save the view</source>
        <translation>ビューを保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>The vie&amp;w, as a picture…</source>
        <translation>ビューを画像として(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>driftlab::WaveModel</name>
    <message>
        <source>Most damage from</source>
        <translation>最大のダメージ源</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>For your own use.</source>
        <translation>自由に使える欄です。</translation>
    </message>
    <message>
        <source>How many of this ship come.</source>
        <translation>この機体が現れる数です。</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>強化</translation>
    </message>
    <message>
        <source>Parts that your ship gains before the wave, by name or id, with commas between.</source>
        <translation>ウェーブの前に自機が得るパーツです。名前か ID をコンマで区切ります。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>The share of its hull that your ship regains before the wave, such as 50%.</source>
        <translation>ウェーブの前に自機が回復する船体の割合です。例: 50%。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Seconds between clearing the wave before and the start of this one.</source>
        <translation>前のウェーブを突破してから、このウェーブが始まるまでの秒数です。</translation>
    </message>
    <message>
        <source>Change wave</source>
        <translation>ウェーブの変更</translation>
    </message>
    <message>
        <source>Wave %1, %2</source>
        <translation>ウェーブ %1、%2</translation>
    </message>
    <message>
        <source>Paste waves</source>
        <translation>ウェーブの貼り付け</translation>
    </message>
    <message>
        <source>The pasted cells go beyond the table&apos;s last column.</source>
        <translation>貼り付けたセルが表の最後の列を超えています。</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>ウェーブのインポート</translation>
    </message>
    <message>
        <source>Duplicate wave</source>
        <translation>ウェーブの複製</translation>
    </message>
    <message>
        <source>Delete waves</source>
        <translation>ウェーブの削除</translation>
    </message>
    <message>
        <source>Pull waves</source>
        <translation>ウェーブの取り込み</translation>
    </message>
    <message>
        <source>Push waves</source>
        <translation>ウェーブの反映</translation>
    </message>
    <message>
        <source>Unlink waves</source>
        <translation>ウェーブのリンク解除</translation>
    </message>
</context>
<context>
    <name>driftlab::WaveTable</name>
    <message>
        <source>Waves</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;lear cells</source>
        <translation>セルを消去(&amp;L)</translation>
    </message>
    <message>
        <source>D&amp;uplicate wave</source>
        <translation>ウェーブを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete waves</source>
        <translation>ウェーブを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import a sheet…</source>
        <translation>シートをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>ウェーブのインポート</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt)</source>
        <translation>シート (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Pull f&amp;rom the sheet</source>
        <translation>シートから取り込む(&amp;R)</translation>
    </message>
    <message>
        <source>Push &amp;to the sheet</source>
        <translation>シートに反映(&amp;T)</translation>
    </message>
    <message>
        <source>U&amp;nlink the sheet</source>
        <translation>シートのリンクを解除(&amp;N)</translation>
    </message>
    <message>
        <source>Taking the whole sheet replaces your edits.</source>
        <translation>シート全体を取り込むと、あなたの編集は置き換えられます。</translation>
    </message>
    <message>
        <source>Take the sheet</source>
        <translation>シートを取り込む</translation>
    </message>
    <message>
        <source>Writing the whole table loses the changes in the sheet.</source>
        <translation>表全体を書き込むと、シート側の変更は失われます。</translation>
    </message>
    <message>
        <source>Write the table</source>
        <translation>表を書き込む</translation>
    </message>
</context>
<context>
    <name>driftlab::WavesWindow</name>
    <message>
        <source>Waves and &amp;difficulty…</source>
        <translation>ウェーブと難易度(&amp;D)…</translation>
    </message>
    <message>
        <source>What the curve shows</source>
        <translation>曲線に表示するもの</translation>
    </message>
    <message>
        <source>&amp;Draw the curve you want</source>
        <translation>目標の曲線を描く(&amp;D)</translation>
    </message>
    <message>
        <source>Waves and difficulty</source>
        <translation>ウェーブと難易度</translation>
    </message>
    <message>
        <source>Share who clear each wave</source>
        <translation>各ウェーブを突破する割合</translation>
    </message>
    <message>
        <source>Hull that each wave costs</source>
        <translation>各ウェーブで失う船体</translation>
    </message>
    <message>
        <source>Time that each wave takes</source>
        <translation>各ウェーブにかかる時間</translation>
    </message>
    <message>
        <source>Share who are still in the game</source>
        <translation>生き残っている割合</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>Drag across the chart, or click in one wave, to say what share should clear it.</source>
        <translation>グラフをドラッグするか、1 つのウェーブをクリックして、突破させたい割合を指定します。</translation>
    </message>
    <message>
        <source>From %1 trials of each wave.</source>
        <translation>各ウェーブ %1 回の試行の結果です。</translation>
    </message>
    <message>
        <source>Flying… %1%</source>
        <translation>飛行中… %1%</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>This scenario has no waves yet. Type a number under an enemy to make the first, or paste a sheet.</source>
        <translation>このシナリオにはまだウェーブがありません。敵の列に数を入力するか、シートを貼り付けてください。</translation>
    </message>
    <message>
        <source>No spike and no dull stretch shows. Click a point to watch a typical death.</source>
        <translation>急な難所も退屈な区間も見つかりません。点をクリックすると典型的な撃墜を見られます。</translation>
    </message>
    <message>
        <source>&amp;Fly from wave %1</source>
        <translation>ウェーブ %1 から飛ぶ(&amp;F)</translation>
    </message>
    <message>
        <source>No trial died in wave %1 (%2).</source>
        <translation>ウェーブ %1 で撃墜された試行はありません (%2)。</translation>
    </message>
    <message>
        <source>&amp;My skill</source>
        <translation>自分の腕前(&amp;M)</translation>
    </message>
</context>
<context>
    <name>driftlab::WelcomeDialog</name>
    <message>
        <source>Welcome to Driftlab</source>
        <translation>Driftlab へようこそ</translation>
    </message>
    <message>
        <source>Fly your ships, tune them, and see who beats whom.</source>
        <translation>機体を飛ばして調整し、どれがどれに勝つかを確かめましょう。</translation>
    </message>
    <message>
        <source>Play with the &amp;example</source>
        <translation>サンプルで遊ぶ(&amp;E)</translation>
    </message>
    <message>
        <source>Six ships are ready. Thrust or fire to take the controls, and drag any slider.</source>
        <translation>6 機が用意されています。推進か射撃で操縦を始め、好きなスライダーを動かしてください。</translation>
    </message>
    <message>
        <source>Start a &amp;new game</source>
        <translation>新しいゲームを始める(&amp;N)</translation>
    </message>
    <message>
        <source>Begin with two plain ships, and make them your own.</source>
        <translation>シンプルな 2 機から始めて、自分の機体に仕上げます。</translation>
    </message>
    <message>
        <source>Open my game&apos;s &amp;folder</source>
        <translation>自分のゲームのフォルダーを開く(&amp;F)</translation>
    </message>
    <message>
        <source>Read the ships and weapons of a Unity or Godot project. Nothing in it is changed.</source>
        <translation>Unity か Godot のプロジェクトから機体と武器を読み込みます。中身は何も変更しません。</translation>
    </message>
</context>
<context>
    <name>driftlab::Workspaces</name>
    <message>
        <source>Fl&amp;y</source>
        <translation>飛行(&amp;Y)</translation>
    </message>
    <message>
        <source>Rost&amp;er</source>
        <translation>ロスター(&amp;E)</translation>
    </message>
</context>
<context>
    <name>driftlab::measures</name>
    <message>
        <source>It needs a scenario with waves.</source>
        <translation>ウェーブのあるシナリオが必要です。</translation>
    </message>
    <message>
        <source>The scenario has no such wave.</source>
        <translation>シナリオにそのウェーブはありません。</translation>
    </message>
    <message>
        <source>No trial reaches that wave.</source>
        <translation>どの試行もそのウェーブに到達しません。</translation>
    </message>
</context>
<context>
    <name>driftlab::measures::ShipsDuels</name>
    <message>
        <source>It is a stalemate: over half of a pair&apos;s duels are drawn.</source>
        <translation>膠着しています。決闘の半数以上が引き分けになる組み合わせがあります。</translation>
    </message>
    <message>
        <source>Equal cost would take too many ships on a side.</source>
        <translation>同コストにするには片側の機体数が多すぎます。</translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>it has no column %1. A trace has t, x, y and rotation, and then thrust and turn, or thrust_x and thrust_y.</source>
        <translation>%1 の列がありません。飛行記録には t、x、y、rotation と、thrust と turn、または thrust_x と thrust_y が必要です。</translation>
    </message>
</context>
</TS>
