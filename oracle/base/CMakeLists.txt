find_package(Iconv REQUIRED)
mahjong_module(base PRIVATE Iconv::Iconv)
