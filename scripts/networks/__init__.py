"""Trains the networks that read boards: `python -m scripts.networks boards`, and `faces`.

It needs PyTorch, and paints its own examples. For `boards` it needs Debian's fonts-dejavu-core and
fonts-noto-cjk. For `faces`, unpack these of Debian's `fonts-` packages in a folder, and name that
in the variable FONTS: 3270, averia-gwf, bebas-neue, breip, bwht, cabinsketch, cherrybomb,
comfortaa, comic-neue, dancingscript, dejavu-core, dkg-handwriting, dosis, dustin, ebgaramond,
firacode, freefont-ttf, humor-sans, jura, kaushanscript, league-spartan, leckerli-one, lemonada,
lobster, oldstandard, play, roboto-slab, roboto-unhinted, rufscript, sjfonts, staypuft,
tomsontalks, urw-base35 and yanone-kaffeesatz.
"""
