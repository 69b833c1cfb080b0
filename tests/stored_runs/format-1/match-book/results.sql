PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:26Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":["3,2,0,0,6/10/0,1,0,3,1/14 n play 1 0","1,0,1,1,0/7/4,9,0,0,1/16 s play 1 0","8,2,1,0,2/10/1,0,2,0,0/14 s play 1 0","0,2,1,1,8/10/7,0,2,1,7/1 n play 1 0","0,3,1,1,1/15/2,1,1,6,1/8 n play 1 0"],"book_name":"book.txt","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"book","pairs":4,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"match-book","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'first','f84619225140c1efa80f8cd7d968da6b1d7393f42661a2790e66ce1afe635f5e');
INSERT INTO bots VALUES(1,'second','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,0,0,0,1,'3,2,0,0,6/10/0,1,0,3,1/14 n play 1 0','0,0,0,0,0/18/0,0,0,0,0/22 - over 1 0',-4,'normal','{"microseconds":[42,100,25,44,23,40,19,20,19,19],"moves":[4,1,3,4,1,5,2,2,2,5],"sides":"nssnsnnsns"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'3,2,0,0,6/10/0,1,0,3,1/14 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[19,38,19,43,17,34,19,18],"moves":[2,2,4,2,4,5,4,5],"sides":"nsnsssnn"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'0,3,1,1,1/15/2,1,1,6,1/8 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[46,3810,33,1403,79,48,65,50,45,18,40],"moves":[2,1,3,2,4,3,1,3,3,5,2],"sides":"nssnsnsnssn"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'0,3,1,1,1/15/2,1,1,6,1/8 n play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[37,21,19,37,17,28,21,37,19,37,37,43,43],"moves":[1,2,1,4,5,3,3,2,2,3,5,2,4],"sides":"nsnsssnsnsssn"}');
INSERT INTO games VALUES(5,3,0,0,0,1,'0,2,1,1,8/10/7,0,2,1,7/1 n play 1 0','0,0,0,0,0/24/0,0,0,0,0/16 - over 1 0',8,'normal','{"microseconds":[3986,58,22,20,19,18,17,68,38,20,78,24,45,17,41],"moves":[3,1,3,4,5,1,3,5,2,3,2,2,4,5,1],"sides":"nssssssnssnsnnn"}');
INSERT INTO games VALUES(6,3,0,0,1,0,'0,2,1,1,8/10/7,0,2,1,7/1 n play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[19,20,19,18,92,26,240,38,49,36,22,21,25,2699,32,49,18,39,20],"moves":[1,5,2,3,5,1,2,4,2,5,1,3,3,1,4,2,3,1,5],"sides":"nsnssnsnsnnnsnsnnsn"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'1,0,1,1,0/7/4,9,0,0,1/16 s play 1 0','0,0,0,0,0/19/0,0,0,0,0/21 - over 1 0',-2,'normal','{"microseconds":[49,25,45,27,43,36,20,19,37,18,29,18],"moves":[1,2,1,3,3,4,2,1,3,1,1,3],"sides":"snsnssnsnsns"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'1,0,1,1,0/7/4,9,0,0,1/16 s play 1 0','0,0,0,0,0/16/0,0,0,0,0/24 - over 1 0',-8,'normal','{"microseconds":[19,27,16,43,18,30,19,36,19,29,18,34,18,27],"moves":[3,5,1,1,1,2,2,3,3,1,5,2,4,5],"sides":"sssnsnsnsnssnn"}');
COMMIT;
