//! The stock phrases of Japanese statements as English words, so that one grammar serves both.
//! What is not listed stays, and counts as not understood.

use crate::statement::MATH;

/// A longer phrase comes before any that it holds.
const PHRASES: &str = "\
どれを出力しても=print any,いずれを出力しても=print any,どちらを出力しても=print any,どれでも=print any,を出力しても正解=print any,\
一つ求め=find one,一つ示し=find one,一つ構=find one,一つ出力=find one,ひとつ求め=find one,ひとつ示し=find one,ひとつ構=find one,\
⟦1⟧ つ求め=find one,⟦1⟧ つ示し=find one,⟦1⟧ つ構=find one,区別しな=case insensitive,区別しませ=case insensitive,区別されな=case insensitive,区別されませ=case insensitive,\
要素数=size,偶数=even,奇数=odd,素数=prime,リアクティブ=interactive,問題=problem,出力=print,\
自己ループ=self loops,自己辺=self loops,多重辺=multiple edges,二重辺=multiple edges,\
を超えない=not exceed,を超えません=not exceed,ちょうど ⟦1⟧=exactly one,ちょうど一=exactly one,とは限らない=not necessarily,とは限りません=not necessarily,かもしれ=may,可能性=may,こともあ=may,\
存在しない=no,存在しません=no,含まない=no,持たない=no,含みません=no,持ちません=no,存在=exists,\
空でない=nonempty,ではない=not,でない=not,ない=not,ません=not,少なくとも=at least some,ちょうど=exactly,\
英小文字=lowercase letters,英大文字=uppercase letters,小文字=lowercase,大文字=uppercase,\
アルファベット=letters,文字列=string,文字目=th character,文字=character,数字=digits,長さ=length,桁=digit,\
非負整数=nonnegative integer,正整数=positive integer,正の=positive,整数列=integers,整数=integer,\
実数=real,小数=decimal,のみからなる=consisting,からなる=consisting,からなり=consisting,から成る=consisting,\
構成される=consisting,のいずれか=either,いずれか=either,いずれも=all,どちらか=either,または=or,もしくは=or,あるいは=or,\
相異なる=distinct,相異なり=distinct,互いに=pairwise,異なる=distinct,異なり=distinct,\
並べ替え=permutation,並び替え=permutation,並べかえ=permutation,順列=permutation,\
単純=simple,強連結=strongly connected,連結成分=component,連結=connected,無向=undirected,有向=directed,\
双方向=bidirectional,一方通行=one way,一方向=one way,グラフ=graph,根付き木=rooted tree,木=tree,\
頂点=vertex,辺=edge,道路=road,道=road,橋=bridge,都市=city,街=city,町=town,島=island,マス=square,\
結ぶ=connects,結び=connects,結ん=connects,つな=connects,繋=connects,親=parent,閉路=cycles,\
行き来でき=reach,到達可能=reach,到達でき=reach,移動でき=reach,移動可能=reach,たどり着け=reach,\
テストケース=test cases,ケース=cases,クエリ=query,種類目=type,種類=type,タイプ=type,形式=format,番目=th,\
⟧ 以下=⟧ at most,⟧以下=⟧ at most,行き来=reach,総和=sum,合計=sum,の和=sum,以下の=,次の=,以下=at most,以上=at least,未満=less than,\
ならば=if,なら=if,のとき=if,場合=if,かつ=and,および=and,及び=and,\
入力される=input,入力=input,与えられる=given,与えられます=given,与えられ=given,あります=given,\
全ての=all,全て=all,すべて=all,任意の=any,どの=any,それぞれ=each,各=each,ともに=all,共に=all,要素=elements,数値=values,値=values,\
について=for,に対して=for,に対し=for,において=in,における=in,に含まれる=in,を満たす=satisfying,保証される=,\
して得られる=,たものである=,たもの=,である=,であり=,です=,ある=,のみ=only,\
インタラクティブ=interactive,対話=interactive,誤差=error,絶対=absolute,相対=relative,複数=multiple,\
、=;;,，=;;,（=(,）=),。=.,．=.,：=:";

/// Each on its own, once the phrases are gone.
const PARTICLES: [&str; 12] =
    ["は", "の", "を", "が", "で", "に", "と", "な", "も", "や", "つ", "本"];

pub fn in_english(text: &str) -> String {
    if !text.contains(|c| ('ぁ'..='鿿').contains(&c)) {
        return text.into();
    }
    let mut text = text.to_owned();
    for (phrase, english) in PHRASES.split(',').filter_map(|pair| pair.split_once('=')) {
        if text.contains(phrase) {
            text = text.replace(phrase, &format!(" {} ", english.replace(";;", ",")));
        }
    }
    let word = |word| match word {
        "は" | "が" => "is",
        "か" => "or",
        _ if PARTICLES.contains(&word) => "",
        _ => word,
    };
    let text =
        text.split(' ').map(word).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    ["at least", "at most", "less than"]
        .into_iter()
        .fold(text, |text, bound| put_first(&text, bound))
}

/// Japanese says "9 at most".
fn put_first(text: &str, bound: &str) -> String {
    let ending = format!("{} {bound}", MATH[1]);
    let moved = text.split_inclusive(&ending).map(|part| {
        match part.strip_suffix(&ending).and_then(|start| start.rsplit_once(MATH[0])) {
            Some((before, tex)) => format!("{before} {bound} {}{tex}{}", MATH[0], MATH[1]),
            None => part.into(),
        }
    });
    moved.collect()
}
