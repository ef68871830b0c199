"""The traditional named layouts of 华容道: the most famous, and then others by rising par."""

from solvers.building.games import Lesson
from solvers.words import NOTHING, Phrase, phrase


def _named(title: Phrase, rows: str, idea: Phrase = NOTHING) -> Lesson:
    return Lesson(idea, rows.replace(" ", "\n"), title)


SWORD_AND_HORSE = _named(
    phrase("Sword across the saddle"),
    "张曹曹赵 张曹曹赵 马关关黄 马卒卒黄 卒..卒",
    phrase("The traditional layouts begin here, with the most famous. Guan Yu must give way."),
)
NO_WAY_OUT = _named(phrase("No way out"), "张曹曹赵 张曹曹赵 马关卒黄 马关卒黄 卒..卒")
TRADITIONAL = (
    SWORD_AND_HORSE,
    _named(phrase("Escorted front and rear"), "卒卒曹曹 关关曹曹 张张赵赵 马马黄黄 ..卒卒"),
    _named(phrase("Wing to wing"), "关关曹曹 张张曹曹 赵赵马马 卒.卒黄 卒.卒黄"),
    _named(phrase("The swift arrive first"), "卒曹曹卒 卒曹曹卒 .关关. 张赵马黄 张赵马黄"),
    _named(phrase("Storming five passes"), "卒曹曹卒 卒曹曹卒 张张赵赵 马马黄黄 .关关."),
    _named(phrase("At the gates of the camp"), "卒曹曹卒 卒曹曹卒 张关关赵 张马黄赵 .马黄."),
    _named(phrase("Five generals close in"), "张张赵赵 马曹曹黄 马曹曹黄 卒关关卒 卒..卒"),
    _named(phrase("A fair wind"), "张曹曹卒 张曹曹卒 赵关关马 赵卒黄马 .卒黄."),
    _named(phrase("The road is blocked"), "卒曹曹卒 卒曹曹卒 张赵马马 张赵黄黄 .关关."),
    _named(phrase("Pattering rain"), "张曹曹卒 张曹曹卒 赵关关马 赵黄.马 卒黄.卒"),
    _named(phrase("Troops to left and right"), "卒曹曹卒 卒曹曹卒 张赵马黄 张赵马黄 .关关."),
    _named(phrase("Marching as one"), "张曹曹卒 张曹曹卒 赵马黄卒 赵马黄卒 .关关."),
    _named(phrase("Advancing abreast"), "张曹曹赵 张曹曹赵 卒卒卒卒 马关关黄 马..黄"),
    _named(phrase("Surrounded but spared"), "张曹曹卒 张曹曹卒 赵关关卒 赵马黄卒 .马黄."),
    _named(phrase("Not even with wings"), "张曹曹卒 张曹曹卒 黄黄卒卒 赵关关马 赵..马"),
    _named(phrase("Calm in command"), "张曹曹赵 张曹曹赵 卒关关卒 马卒卒黄 马..黄"),
    _named(phrase("In the peach garden"), "卒曹曹卒 张曹曹赵 张马黄赵 卒马黄卒 .关关."),
    _named(phrase("Camped on the east road"), "曹曹张赵 曹曹张赵 关关卒卒 马黄卒卒 马黄.."),
    _named(phrase("Generals round the camp"), ".曹曹. 张曹曹赵 张马黄赵 卒马黄卒 关关卒卒"),
    _named(phrase("Three columns"), "卒曹曹卒 张曹曹赵 张关关赵 马卒卒黄 马..黄"),
    _named(phrase("Watertight"), "张曹曹卒 张曹曹卒 赵赵马马 关关黄黄 卒..卒"),
    _named(phrase("Sealed like a bottle"), "张曹曹赵 张曹曹赵 卒马.卒 卒马.卒 关关黄黄"),
    _named(phrase("A horse across the pass"), "张曹曹赵 张曹曹赵 关关黄黄 卒马.卒 卒马.卒"),
    _named(phrase("Soldiers bar the way"), "卒曹曹张 卒曹曹张 赵关关卒 赵马马卒 .黄黄."),
    _named(phrase("So near"), "卒张赵马 卒张赵马 关关卒卒 黄黄曹曹 ..曹曹"),
    _named(phrase("Line upon line of defence"), "张曹曹赵 张曹曹赵 卒关关卒 卒马马卒 .黄黄."),
    _named(phrase("The swallow leaves the nest"), "张曹曹赵 张曹曹赵 关关马马 卒黄黄卒 卒..卒"),
    _named(phrase("The winding mountain road"), "卒卒卒张 曹曹赵张 曹曹赵马 .关关马 .卒黄黄"),
)
